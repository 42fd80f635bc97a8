import { z } from "zod";
import type { ChatEvent, Message, Person } from "../chat/port.js";
import { commandTable, eventTable } from "../chat/tables.js";
import { SideporchError } from "../errors.js";
import { limits } from "../limits.js";
import { channelName, strip } from "../text.js";
import type { Registrations, Trigger } from "../thread/protocol.js";
import { validate } from "../validate.js";

/** What a test run fires after loading the script. Sideporch's defaults fill in the rest. */
export type TestTrigger =
  | { kind: "load" | "timer" }
  | {
      kind: "message" | "message_changed" | "message_deleted";
      text?: string;
      channel?: string;
      author?: string;
    }
  | { kind: "command"; text: string; channel?: string }
  | { kind: "reaction"; emoji?: string; added?: boolean; text?: string; channel?: string }
  | { kind: "button"; value: string; label?: string; text?: string; channel?: string }
  | { kind: "member_joined"; user?: string }
  | { kind: "channel_created"; channel?: string }
  | { kind: "webhook"; method?: string; path?: string; body?: string };

const tester: Person = { kind: "person", name: "Test Person", username: "test" };
const text = z.string().default("");
const channelOr = (name: string): z.ZodType<string> =>
  z.string().default(name).transform(channelName);
const channel = channelOr("general");

const schema = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("load") }),
  z.strictObject({ kind: z.literal("timer") }),
  z.strictObject({
    kind: z.enum(["message", "message_changed", "message_deleted"]),
    text,
    channel,
    author: z.string().default(tester.name),
  }),
  z.strictObject({ kind: z.literal("command"), text: z.string(), channel }),
  z.strictObject({
    kind: z.literal("reaction"),
    emoji: z.string().default("thumbsup"),
    added: z.boolean().default(true),
    text,
    channel,
  }),
  z.strictObject({
    kind: z.literal("button"),
    value: z.string(),
    label: z.string().optional(),
    text,
    channel,
  }),
  z.strictObject({ kind: z.literal("member_joined"), user: z.string().default(tester.name) }),
  z.strictObject({ kind: z.literal("channel_created"), channel: channelOr("new-channel") }),
  z.strictObject({
    kind: z.literal("webhook"),
    method: z.string().toUpperCase().default("POST"),
    path: text,
    body: text.refine(
      (body) => Buffer.byteLength(body) <= limits.webhookBodyBytes,
      "the body is larger than 256 kB",
    ),
  }),
]);

type FullTrigger = z.output<typeof schema>;
type Ids = Readonly<Record<"channel" | "message", number>>;

export function readTrigger(trigger: TestTrigger): FullTrigger {
  return validate(schema, trigger, "The trigger");
}

export function jobsFor(trigger: FullTrigger, registered: Registrations, ids: Ids): Trigger[] {
  switch (trigger.kind) {
    case "load":
      return [];
    case "timer":
      return registered.schedules.map((_, index) => ({ kind: "timer", index }));
    case "webhook": {
      const { method, body } = trigger;
      const path = trigger.path.replace(/^(?=[^/])/, "/");
      const headers = { "content-type": "application/json" };
      return [{ kind: "webhook", request: { method, path, query: {}, headers, body } }];
    }
    case "command": {
      const command = commandTable({
        text: `/${trigger.text.trim().replace(/^\//, "")}`,
        by: tester,
        channel: { id: ids.channel, name: trigger.channel, kind: "public" },
      });
      if (command) return [{ kind: "command", command }];
      throw new SideporchError("INVALID_INPUT", "The trigger, text: name a command, as in /help.");
    }
    default:
      return [{ kind: "event", event: eventTable(eventFor(trigger, ids))! }];
  }
}

type EventTrigger = Exclude<FullTrigger, { kind: "load" | "timer" | "webhook" | "command" }>;

function eventFor(trigger: EventTrigger, ids: Ids): ChatEvent {
  if (trigger.kind === "member_joined") {
    return { type: "member_joined", by: { ...tester, name: trigger.user } };
  }
  const place = { id: ids.channel, name: trigger.channel, kind: "public" } as const;
  if (trigger.kind === "channel_created") {
    return { type: "channel_created", channel: { ...place, id: 2 * ids.channel }, by: tester };
  }
  const messageBy = (author: Message["author"]): Message => {
    return { id: ids.message, channel: place, text: trigger.text, author };
  };
  switch (trigger.kind) {
    case "reaction":
      return {
        type: trigger.added ? "reaction_added" : "reaction_removed",
        message: messageBy({ kind: "person", name: "Someone", username: "someone" }),
        emoji: strip(trigger.emoji, ":"),
        by: tester,
      };
    case "button": {
      const { value, label = value } = trigger;
      const message = messageBy({ kind: "bot", name: "Test Automation" });
      return { type: "button", message, button: { value, label }, by: tester };
    }
    default:
      return { type: trigger.kind, message: messageBy({ ...tester, name: trigger.author }) };
  }
}
