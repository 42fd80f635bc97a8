import { hostFunctionFor, markdownReference, multiple, printer, t } from "@tidelock/core";
import type { Api, ScriptFunction, Type } from "@tidelock/core";
import { modifiers, normalizeKey } from "./keys.js";
import { unitKinds } from "./log.js";
import type { Session } from "./session.js";
import { decodeText } from "./utf16/encoding.js";
import { stringLibrary } from "./utf16/library.js";
import { decodeValue } from "./utf16/values.js";

const declare = hostFunctionFor<Session>();

const MAX_TEXT_LENGTH = 500;

const scriptErrorEvent = t.named(
  "ScriptError",
  t.record({
    message: t.describe(t.string, "Lua's own text, or the reason for a stop."),
    unit: t.describe(t.literal(...unitKinds), "The kind of unit that failed."),
    name: t.describe(t.optional(t.string), "The name of the file, event, command or key."),
    file: t.optional(t.string),
    line: t.optional(t.integer),
    limit: t.describe(t.optional(t.string), "The limit that stopped the unit, if one did."),
    traceback: t.optional(t.string),
  }),
);

function decoded<T>(type: Type<T>): Type<T> {
  return { ...type, read: (value) => type.read(decodeValue(value)) };
}

// These are kept in the host's memory, which the script's limit does not cover.
const shortText = decoded(
  t.refine(t.string, `text of 1 to ${MAX_TEXT_LENGTH} characters`, (text) => {
    return text.length > 0 && text.length <= MAX_TEXT_LENGTH;
  }),
);
const key = t.refine(
  shortText,
  `a key such as "q", "enter" or "ctrl+r" (the modifiers are ${modifiers.join(", ")})`,
  (text) => normalizeKey(text) !== undefined,
);
const action = t.callback();

function eventsModule(declared: Readonly<Record<string, Type>>, anyName: boolean): Api<Session> {
  const events = Object.entries({
    script_error: t.describe(scriptErrorEvent, "A unit failed or was stopped."),
    ...declared,
  });
  const known = decoded(t.literal(...events.map(([name]) => name)));
  const returns = t.describe(t.integer, "The handler's id, for `events.off`.");
  return {
    on: declare(
      {
        description: "Calls `handler` each time the event is published.",
        params: [
          ["name", anyName ? t.union(known, shortText) : known],
          ["handler", t.callback([["event", t.any]])],
        ],
        returns,
        overloads: events.map(([name, payload]) => ({
          description: payload.description,
          params: [
            ["name", t.literal(name)],
            ["handler", t.callback([["event", payload]])],
          ],
          returns,
        })),
      },
      (name, handler, { context }) => context.addHandler(name, handler),
    ),
    off: declare(
      {
        description: "Removes a handler, and tells whether there was one.",
        params: [["id", t.integer, "What `events.on` returned."]],
        returns: t.boolean,
      },
      (id, { context }) => context.removeHandler(id),
    ),
  };
}

const commands: Api<Session> = {
  register: declare(
    {
      description: "Adds a command, or replaces one that a script added.",
      params: [
        ["name", shortText],
        ["command", t.callback([["...", t.any]], t.any)],
        ["description", t.optional(shortText)],
      ],
    },
    (name, command, description, { context }) => {
      if (context.host.programCommands.has(name)) {
        throw new Error(`the program already has a command named '${name}'`);
      }
      context.commands.set(name, { action: command, description });
    },
  ),
  run: declare(
    {
      description:
        "Runs a command. One of the program's runs at once and returns its result; " +
        "a script's runs after this unit, as a unit of its own.",
      params: [["name", shortText]],
      rest: ["arguments", t.any],
      returns: t.any,
    },
    // The prelude has wrapped the arguments in one function, which keeps them in the VM.
    (name, [start], { context }) => context.queueCommand(name, start as ScriptFunction),
  ),
};

const keys: Api<Session> = {
  bind: declare(
    {
      description: "Sets what a key does, in place of what it did.",
      params: [
        ["key", key, "Such as `q`, `enter` or `ctrl+r`."],
        ["action", t.union(action, shortText), "A function, or the name of a command."],
      ],
    },
    (name, bound, { context }) => context.keys.set(normalizeKey(name)!, { action: bound }),
  ),
};

const jobs: Api<Session> = {
  add: declare(
    {
      description: "Runs `job` as a unit of its own, after the work that is already queued.",
      params: [["job", action]],
    },
    (job, { context }) => context.addJob(job),
  ),
};

const timerId = t.describe(t.integer, "The timer's id, for `timers.cancel`.");

const timers: Api<Session> = {
  after: declare(
    {
      description: "Runs `callback` once, after a delay.",
      params: [
        ["seconds", t.refine(t.number, "a number of seconds, 0 or more", (delay) => delay >= 0)],
        ["callback", action],
      ],
      returns: timerId,
    },
    (seconds, callback, { context }) => context.addTimer(seconds, callback, false),
  ),
  every: declare(
    {
      description: "Runs `callback` at an interval until the timer is cancelled.",
      params: [
        ["seconds", t.refine(t.number, "a number of seconds above 0", (period) => period > 0)],
        ["callback", action],
      ],
      returns: timerId,
    },
    (seconds, callback, { context }) => context.addTimer(seconds, callback, true),
  ),
  cancel: declare(
    {
      description: "Cancels a timer, and tells whether there was one.",
      params: [["id", t.integer, "What `timers.after` or `timers.every` returned."]],
      returns: t.boolean,
    },
    (id, { context }) => context.cancelTimer(id),
  ),
};

const log: Api<Session> = {
  debug: printer("debug", "Logs a line at level debug."),
  info: printer("info", "Logs a line, as `print` does."),
  warn: printer("warn", "Logs a warning."),
  error: printer("error", "Logs a line at level error. The script goes on."),
};

export const moduleDescriptions = {
  events: "What happens in the program.",
  commands: "Named actions, the program's and the scripts'.",
  keys: "Key bindings.",
  log: "The program's log.",
  jobs: "Work to do soon, with a budget of its own.",
  timers: "Work to do later. Times are in seconds.",
};

export const commandFunctions: readonly string[] = Object.keys(commands);

/** What the program adds to the modules that every script has. */
export interface Additions {
  readonly events: Readonly<Record<string, Type>>;
  readonly allowUndeclaredEvents: boolean;
  readonly commands: Api;
  readonly modules: Api;
}

export function scriptApi(program: Additions): Api<Session> {
  const events = eventsModule(program.events, program.allowUndeclaredEvents);
  const allCommands = { ...commands, ...program.commands };
  return { events, commands: allCommands, keys, log, jobs, timers, ...program.modules };
}

/** The modules that every script has, as a Markdown page. */
export function tildeReference(): string {
  const api = scriptApi({ events: {}, allowUndeclaredEvents: true, commands: {}, modules: {} });
  const page = { title: "Tilde script reference", descriptions: moduleDescriptions };
  return markdownReference(api, { ...page, language: "lua" });
}

/** For the prelude alone, which takes it out of the globals. */
export const preludeApi: Api<Session> = {
  wide: stringLibrary,
  readModule: declare({ params: [["name", t.bytes]], returns: t.any }, (name, { context }) => {
    const module = context.host.folder.readModule(decodeText(name));
    return module && multiple(module.source, module.file);
  }),
};
