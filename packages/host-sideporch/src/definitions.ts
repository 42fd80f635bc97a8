import { hostFunction, luaDefinitions, markdownReference, t } from "@tidelock/core";
import type { Api, Declaration, DeclaredFunction, Param, Signature, Type } from "@tidelock/core";
import { httpOptions, httpResult } from "./script/api-http.js";
import { commandOptions, cronOptions, filter } from "./script/api-triggers.js";
import { sideporch } from "./script/api.js";
import type { Call } from "./script/call.js";

const optionalId = t.optional(t.integer);
const who = { user: t.describe(t.string, "The display name."), username: t.string };
const message = t.named(
  "Message",
  t.record({
    id: t.integer,
    channel_id: t.integer,
    channel: t.describe(t.string, "Without `#`."),
    text: t.string,
    author: t.describe(t.string, "The display name."),
    username: t.describe(t.optional(t.string), "Absent for bots and former members."),
    is_bot: t.boolean,
    thread_id: t.describe(optionalId, "Absent outside threads."),
    event: t.describe(t.optional(t.string), "Absent in a message inside another event."),
  }),
);
const event = { event: t.string, ...who };
const reaction = t.named(
  "ReactionEvent",
  t.record({ ...event, emoji: t.string, added: t.boolean, message }),
);
const payloads: readonly [names: string[], payload: Type][] = [
  [["message", "message_changed", "message_deleted"], message],
  [["reaction", "reaction_added", "reaction_removed"], reaction],
  [["member_joined"], t.named("MemberEvent", t.record(event))],
  [
    ["channel_created"],
    t.named("ChannelEvent", t.record({ ...event, channel: t.string, channel_id: t.integer })),
  ],
  [
    ["button"],
    t.named("ButtonEvent", t.record({ ...event, value: t.string, label: t.string, message })),
  ],
];
const command = t.named(
  "Command",
  t.record({
    name: t.string,
    text: t.describe(t.string, "What follows the name."),
    args: t.describe(t.list(t.string), "The text, split at white space."),
    ...who,
    channel: t.describe(t.string, "Empty unless the channel is public."),
    channel_id: t.integer,
    thread_id: optionalId,
    id: t.describe(optionalId, "The same as `thread_id`."),
  }),
);
const request = t.named(
  "WebhookRequest",
  t.record({
    method: t.string,
    path: t.describe(t.string, "What follows the token: empty, or starting with `/`."),
    query: t.dictionary(t.string),
    headers: t.describe(t.dictionary(t.string), "With lower-case names, and without `cookie`."),
    body: t.string,
    json: t.describe(t.optional(t.any), "The decoded body, if it is JSON."),
  }),
);
const response = t.named(
  "WebhookResponse",
  t.record({
    status: t.optional(t.integer),
    body: t.optional(t.string),
    content_type: t.optional(t.string),
    json: t.describe(t.optional(t.any), "Sent in place of `body`."),
  }),
);

const handlerOf = (name: string, payload: Type, returns?: Type): Param => [
  "handler",
  t.callback([[name, payload]], returns),
];

/** Both forms of `f(first, [options], handler)`. */
const withAndWithout = (first: Param, options: Param, handler: Param): Signature[] => [
  { params: [first, handler] },
  { params: [first, options, handler] },
];

const described = (declaration: Declaration): DeclaredFunction =>
  hostFunction(declaration, () => undefined);

/** The function, with the forms in which it is called spelt out. */
const inForms = (
  base: DeclaredFunction<Call>,
  [first, ...overloads]: Signature[],
): DeclaredFunction => described({ ...base.declaration, ...first, overloads });

const url: Param = ["url", t.string];
const options: Param = ["options", t.optional(httpOptions)];

/** The API as a script's author sees it: with its handlers' types, and the prelude's functions. */
const api: Api<Call> = {
  sideporch: {
    ...sideporch,
    on: inForms(
      sideporch.on,
      payloads.flatMap(([names, payload]) =>
        withAndWithout(
          ["event", t.literal(...names)],
          ["filter", filter],
          handlerOf("event", payload),
        ),
      ),
    ),
    on_message: inForms(sideporch.on_message, [{ params: [handlerOf("message", message)] }]),
    on_reaction: inForms(sideporch.on_reaction, [{ params: [handlerOf("event", reaction)] }]),
    on_webhook: inForms(sideporch.on_webhook, [
      { params: [handlerOf("request", request, t.optional(t.union(t.string, response)))] },
    ]),
    cron: inForms(
      sideporch.cron,
      withAndWithout(["expression", t.string], ["options", cronOptions], ["handler", t.callback()]),
    ),
    command: inForms(
      sideporch.command,
      withAndWithout(
        ["name", t.string],
        ["options", commandOptions],
        handlerOf("command", command),
      ),
    ),
    json: {
      ...sideporch.json,
      array: described({
        description: "Marks a table, or a new one, to be written as `[]` while it is empty.",
        params: [["list", t.optional(t.list(t.any))]],
        returns: t.list(t.any),
      }),
    },
    http: {
      ...sideporch.http,
      get: described({
        description: "Makes a GET request.",
        params: [url, options],
        returns: httpResult,
        quota: "requests",
      }),
      post: described({
        description: "Makes a POST request. A table is sent as JSON.",
        params: [url, ["body", t.optional(t.any)], options],
        returns: httpResult,
        quota: "requests",
      }),
    },
  },
};

const descriptions = {
  sideporch: "Handlers, actions, saved data, secrets and settings.",
  "sideporch.json": "Reads and writes JSON.",
  "sideporch.json.null": "Stands for JSON's null. Unlike nil, it counts as true.",
  "sideporch.http": "The only way to the network.",
};

/** The `sideporch` API as a definitions file for the Lua language server. */
export function sideporchDefinitions(): string {
  return luaDefinitions(api, { descriptions });
}

/** The `sideporch` API as a Markdown reference page. */
export function sideporchReference(): string {
  return markdownReference(api, { title: "Sideporch script reference", descriptions });
}
