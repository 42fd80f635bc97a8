import type { CommandTable, EventTable, MessageTable } from "../thread/protocol.js";
import type { Author, ChatEvent, CommandInput, Message } from "./port.js";

// Scripts get these tables and nothing else. Each field is named here, so nothing that a port adds
// to its objects, such as a list of members, can reach a script.

/** The event as scripts see it, or `undefined` if they must not. */
export function eventTable(event: ChatEvent): EventTable | undefined {
  switch (event.type) {
    case "message":
    case "message_changed":
    case "message_deleted": {
      const { message, type } = event;
      // An automation's message changes only by that automation's own hand.
      const isOwn = message.author.kind === "automation" && type !== "message_deleted";
      if (isOwn || message.channel.kind !== "public") return undefined;
      return { ...messageTable(message), event: type };
    }
    case "reaction_added":
    case "reaction_removed": {
      const { message, emoji, type } = event;
      const details = { emoji, added: type === "reaction_added", message: messageTable(message) };
      return message.channel.kind === "public" ? byPerson(event, details) : undefined;
    }
    case "button": {
      const { message, button } = event;
      const details = { value: button.value, label: button.label, message: messageTable(message) };
      return message.channel.kind === "public" ? byPerson(event, details) : undefined;
    }
    case "channel_created": {
      const { kind, name, id } = event.channel;
      return kind === "public" ? byPerson(event, { channel: name, channel_id: id }) : undefined;
    }
    case "member_joined":
      return event.channel ? undefined : byPerson(event, {});
  }
}

function byPerson(
  { type, by }: { type: string; by: Author },
  details: Partial<EventTable>,
): EventTable | undefined {
  if (by.kind !== "person") return undefined;
  return { ...details, event: type, user: by.name, username: by.username };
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
