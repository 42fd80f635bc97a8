import { t, type Infer } from "@tidelock/core";
import type { Button } from "../chat/port.js";
import { limits } from "../limits.js";
import { channelName, detached, strip } from "../text.js";
import type { Action } from "../thread/protocol.js";
import { declare, type Call } from "./call.js";
import { integer, lenient, text } from "./coercion.js";

const button = t.named(
  "Button",
  t.record(
    {
      label: t.describe(t.optional(text), "Required. Up to 40 characters."),
      value: t.describe(t.optional(text), "What the click reports. The default is the label."),
      style: t.describe(t.optional(text), "`primary`, `danger` or nothing."),
    },
    lenient,
  ),
);
const buttons = t.optional(t.list(button));
const optionalId = t.optional(integer);
const onlyButtons = t.optional(t.record({ buttons }, lenient));

function toButtons(call: Call, given: Infer<typeof buttons>): Button[] | undefined {
  if (given && given.length > limits.buttons) {
    throw new Error(`a message can have at most ${limits.buttons} buttons`);
  }
  return given?.map(({ label: fullLabel = "", value, style }) => {
    const label = call.script.redact(fullLabel.trim(), limits.buttonLabelChars);
    if (label === "") throw new Error("every button needs a label");
    const plain = { label, value: call.script.redact(value ?? label, limits.buttonValueChars) };
    if (!style) return plain;
    if (style === "primary" || style === "danger") return { ...plain, style };
    throw new Error('button style is "primary", "danger" or nothing');
  });
}

function toText(call: Call, given: string): string {
  return call.script.redact(given.trim(), limits.messageChars);
}

function requireText(name: string, call: Call, given: string): string {
  const shown = toText(call, given);
  if (shown === "") throw new Error(`sideporch.${name}: the text is empty`);
  return shown;
}

function labelsOf(list: readonly Button[] = []): string {
  return list.map(({ label }) => ` [${label}]`).join("");
}

function act(call: Call, action: Action, line: string): void {
  call.script.link.report({ type: "action", action });
  call.log(`→ ${line}`);
}

function post(call: Call, channel: string, action: Action & { kind: "post" | "reply" }): void {
  const thread = action.thread === undefined ? "" : ` (thread ${action.thread})`;
  act(call, action, `post in #${channel}${thread}: ${action.text}${labelsOf(action.buttons)}`);
}

/** The functions that act in the chat. */
export const actionApi = {
  post: declare(
    {
      description: "Posts Markdown in a public channel.",
      params: [
        ["channel", text],
        ["text", text],
        ["options", t.optional(t.record({ thread: optionalId, buttons }, lenient))],
      ],
      quota: "actions",
    },
    (name, given, options, { context: call }) => {
      // No channel has a longer name, and the action may wait in a queue.
      const channel = channelName(name).slice(0, limits.messageChars);
      post(call, channel, {
        kind: "post",
        channel,
        text: requireText("post", call, given),
        thread: options?.thread,
        buttons: toButtons(call, options?.buttons),
      });
    },
  ),
  reply: declare(
    {
      description: "Posts in the thread of a message, or where a command was typed.",
      params: [
        [
          "message",
          t.record(
            {
              channel_id: integer,
              id: optionalId,
              thread_id: optionalId,
              channel: t.optional(text),
            },
            lenient,
          ),
        ],
        ["text", text],
        ["options", onlyButtons],
      ],
      quota: "actions",
    },
    (message, given, options, { context: call }) =>
      post(call, message.channel || String(message.channel_id), {
        kind: "reply",
        channelId: message.channel_id,
        text: requireText("reply", call, given),
        thread: message.thread_id ?? message.id,
        buttons: toButtons(call, options?.buttons),
      }),
  ),
  update: declare(
    {
      description: "Changes one of this automation's messages. `{ buttons = {} }` clears them.",
      params: [
        ["message", t.record({ id: integer }, lenient)],
        ["text", t.optional(text)],
        ["options", onlyButtons],
      ],
      quota: "actions",
    },
    ({ id }, given = "", options, { context: call }) => {
      const shown = toText(call, given) || undefined;
      const list = toButtons(call, options?.buttons);
      const line = `update message ${id}: ${shown ?? "(same text)"}${labelsOf(list)}`;
      act(call, { kind: "update", messageId: id, text: shown, buttons: list }, line);
    },
  ),
  react: declare(
    {
      description: "Adds a reaction to a message.",
      params: [
        ["message", t.record({ channel_id: integer, id: integer }, lenient)],
        ["emoji", text],
      ],
      quota: "actions",
    },
    ({ channel_id: channelId, id: messageId }, given, { context: call }) => {
      const emoji = call.script.redact(strip(given.trim(), ":"), limits.logLineChars);
      if (emoji === "") throw new Error("sideporch.react: name an emoji");
      const action = { kind: "react", channelId, messageId, emoji } as const;
      act(call, action, `react :${emoji}: to message ${messageId}`);
    },
  ),
  respond: declare(
    {
      description: "Answers a command, for its user's eyes only.",
      params: [
        ["command", t.any],
        ["text", text],
      ],
      quota: "responses",
    },
    (_command, given, { context: call }) => {
      if (!call.responses) throw new Error("sideporch.respond only works in a command handler");
      const shown = requireText("respond", call, given);
      call.responses.push(detached(shown));
      call.log(`→ respond privately: ${shown}`);
    },
  ),
};
