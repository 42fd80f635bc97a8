import { isRecord, ScriptFunction, t, type Infer, type Type } from "@tidelock/core";
import { limits } from "../limits.js";
import { asciiLowerCase, channelName, detached, strip } from "../text.js";
import { declare, named, type Call } from "./call.js";
import { bytes, lenient, number, text } from "./coercion.js";
import type { Registry } from "./registry.js";

const eventNames = [
  ...["message", "message_changed", "message_deleted"],
  ...["reaction", "reaction_added", "reaction_removed"],
  ...["member_joined", "channel_created", "button"],
];

/** Registered texts live on the host for as long as the script runs. */
const KEPT_CHARS = 1_000;

const filterFields = {
  channel: t.describe(t.optional(text), "Only in this channel."),
  emoji: t.describe(t.optional(text), "Only this reaction."),
  user: t.describe(t.optional(text), "Only from this username."),
  thread: t.describe(t.optional(t.boolean), "Only replies, or only messages outside threads."),
  pattern: t.describe(t.optional(bytes), "A Lua pattern that the text or button value must have."),
};
const filterRecord = t.record(filterFields);

export const filter: typeof filterRecord = t.named("Filter", {
  ...filterRecord,
  read(value) {
    const known = Object.keys(filterFields);
    const unknown = isRecord(value) && Object.keys(value).find((key) => !known.includes(key));
    if (typeof unknown !== "string") return filterRecord.read(value);
    throw new Error(`sideporch.on: unknown filter \`${unknown}\`; use ${known.join(", ")}`);
  },
});

export const cronOptions = t.record(
  { timezone: t.describe(t.optional(text), "An IANA name. The default is the server's zone.") },
  lenient,
);
export const commandOptions = t.record(
  { description: t.optional(text), usage: t.optional(text) },
  lenient,
);

/** The last two parameters of `f(first, [options], handler)`. */
function optionsThenHandler<T>(
  options: Type<T>,
): [["options", Type<T | ScriptFunction>], ["handler", Type<ScriptFunction | undefined>]] {
  return [
    ["options", t.union(options, t.callback())],
    ["handler", t.optional(t.callback())],
  ];
}

function split<T>(
  first: T | ScriptFunction,
  second?: ScriptFunction,
): [Partial<T>, ScriptFunction] {
  if (first instanceof ScriptFunction) return [{}, first];
  if (second) return [first, second];
  throw new Error("the last argument must be a function");
}

function register(name: string, call: Call, add: (registry: Registry) => void): void {
  const { registry } = call;
  if (!registry) throw new Error("handlers can only be registered while the script loads");
  named(name, () => add(registry));
}

function listen(
  registry: Registry,
  name: string,
  given: Infer<typeof filter>,
  handler: ScriptFunction,
): void {
  if (!eventNames.includes(name)) {
    throw new Error(`unknown event \`${name}\`; use ${eventNames.join(", ")}`);
  }
  const { channel, emoji, user, thread, pattern } = given;
  if (
    [channel, emoji, user, pattern].some((it) => it !== undefined && it.length > 10 * KEPT_CHARS)
  ) {
    throw new Error("a filter is longer than 10,000 characters");
  }
  const filters = {
    channel: channel && channelName(channel),
    emoji: emoji && strip(emoji.trim(), ":"),
    user: user && asciiLowerCase(user.trim().replace(/^@+/, "")),
    thread,
  };
  for (const event of name === "reaction" ? ["reaction_added", "reaction_removed"] : [name]) {
    registry.addListener({ subscription: { event, ...filters }, pattern, handler });
  }
}

const handlerParams = [["handler", t.callback()]] as const;

/** The functions that register handlers. */
export const triggerApi = {
  on: declare(
    {
      description: "Calls the handler for each such event in a public channel.",
      params: [["event", text], ...optionsThenHandler(filter)],
    },
    (event, first, second, { context }) =>
      register("on", context, (registry) => listen(registry, event, ...split(first, second))),
  ),
  on_message: declare(
    { description: "Calls the handler for each new message.", params: handlerParams },
    (handler, { context }) =>
      register("on_message", context, (registry) => listen(registry, "message", {}, handler)),
  ),
  on_reaction: declare(
    { description: "Calls the handler for each reaction added or removed.", params: handlerParams },
    (handler, { context }) =>
      register("on_reaction", context, (registry) => listen(registry, "reaction", {}, handler)),
  ),
  on_webhook: declare(
    { description: "Answers requests to the automation's webhook URL.", params: handlerParams },
    (handler, { context }) =>
      register("on_webhook", context, (registry) => registry.setWebhook(handler)),
  ),
  every: declare(
    {
      description: "Calls the handler at an interval of at least 10 seconds.",
      params: [["seconds", number], ...handlerParams],
    },
    (seconds, handler, { context }) =>
      register("every", context, (registry) => {
        if (seconds < limits.shortestIntervalSeconds) throw new Error("use at least 10 seconds");
        registry.addTimer({ seconds: Math.trunc(seconds) }, handler);
      }),
  ),
  cron: declare(
    {
      description: "Calls the handler on a five-field cron schedule.",
      params: [["expression", text], ...optionsThenHandler(cronOptions)],
    },
    (expression, first, second, { context }) =>
      register("cron", context, (registry) => {
        const [{ timezone: timeZone }, handler] = split(first, second);
        if (expression.length + (timeZone?.length ?? 0) > KEPT_CHARS) {
          throw new Error("the schedule is longer than 1,000 characters");
        }
        context.script.link.ask("checkCron", expression, timeZone);
        registry.addTimer({ cron: expression.trim(), timeZone }, handler);
      }),
  ),
  command: declare(
    {
      description: "Adds a slash command, which works in every conversation.",
      params: [["name", text], ...optionsThenHandler(commandOptions)],
    },
    (given, first, second, { context }) =>
      register("command", context, (registry) => {
        const [{ description = "", usage = "" }, handler] = split(first, second);
        const name = detached(given.trim().replace(/^\/+/, "").toLowerCase());
        if (!/^[a-z][a-z0-9_-]{0,31}$/.test(name)) {
          const advice = "use a letter, then up to 31 letters, digits, - or _";
          throw new Error(`\`${given}\` is not a command name; ${advice}`);
        }
        const shown = (it: string): string => context.script.redact(it, KEPT_CHARS);
        registry.addCommand(
          { name, description: shown(description), usage: shown(usage) },
          handler,
        );
      }),
  ),
};
