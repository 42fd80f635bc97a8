import type { CommandTable, EventTable, MessageTable } from "../thread/protocol.js";
import type { ChatEvent, CommandInput, Message } from "./port.js";

// Scripts get these tables and nothing else. Each field is named here, so nothing that a port adds
// to its objects, such as a list of members, can reach a script.

/** The event as scripts see it, or `undefined` if they must not. */
export function eventTable(event: ChatEvent): EventTable | undefined {
  const channel = "message" in event ? event.message.channel : event.channel;
  if (channel !== undefined && channel.kind !== "public") return undefined;
  if (!("by" in event)) {
    // An automation's message changes only by that automation's own hand.
    const isOwn = event.message.author.kind === "automation" && event.type !== "message_deleted";
    return isOwn ? undefined : { ...messageTable(event.message), event: event.type };
  }
  if (event.by.kind !== "person") return undefined;
  const common = { event: event.type, user: event.by.name, username: event.by.username };
  switch (event.type) {
    case "reaction_added":
    case "reaction_removed": {
      const added = event.type === "reaction_added";
      return { ...common, emoji: event.emoji, added, message: messageTable(event.message) };
    }
    case "button": {
      const { value, label } = event.button;
      return { ...common, value, label, message: messageTable(event.message) };
    }
    case "channel_created":
      return { ...common, channel: event.channel.name, channel_id: event.channel.id };
    case "member_joined":
      return common;
  }
}

/** The command as its handler sees it, or `undefined` if the line is not one. */
export function commandTable(input: CommandInput): CommandTable | undefined {
  const { by, channel } = input;
  const [, name, rest] = /^\s*\/(\S+)([^]*)$/.exec(input.text) ?? [];
  if (name === undefined || rest === undefined || by.kind !== "person") return undefined;
  const text = rest.trim();
  const threadId = input.threadId ?? undefined;
  return {
    name: name.toLowerCase(),
    text,
    args: text === "" ? [] : text.split(/\s+/),
    user: by.name,
    username: by.username,
    channel: channel.kind === "public" ? channel.name : "",
    channel_id: channel.id,
    thread_id: threadId,
    id: threadId,
  };
}

function messageTable({ id, channel, author, text, threadId }: Message): MessageTable {
  return {
    id,
    channel_id: channel.id,
    channel: channel.name,
    text,
    author: author.kind === "removed" ? "Former member" : author.name,
    username: author.kind === "person" ? author.username : undefined,
    is_bot: author.kind === "bot" || author.kind === "automation",
    // A database's null would reach Lua as a truthy value.
    thread_id: threadId ?? undefined,
  };
}
