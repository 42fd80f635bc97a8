import { SideporchError } from "../errors.js";
import { channelName, strip } from "../text.js";
import type { Author, Button, Channel, ChatEvent, ChatInbox, ChatPort } from "./port.js";
import type { Message, Person } from "./port.js";

export interface MemoryChatOptions {
  /** The public channels that it starts with. The default is `general`. */
  readonly channels?: readonly string[];
  /** Gets everything that happens, automations' actions included. */
  readonly onEvent?: (event: ChatEvent) => void;
}

/** A message of a {@link MemoryChat}, with its reactions. */
export interface MemoryMessage extends Message {
  readonly reactions: readonly { readonly emoji: string; readonly by: Author }[];
}

const KEPT_MESSAGES = 100_000;

/** A whole chat in memory, for tests and trials. It keeps the newest 100,000 messages. */
export class MemoryChat implements ChatPort {
  readonly #channels: Channel[] = [];
  readonly #messages = new Map<number, MemoryMessage>();
  readonly #onEvent: MemoryChatOptions["onEvent"];
  #inbox: ChatInbox | undefined;
  #emoji: Promise<object> | undefined;
  #lastId = 0;

  constructor({ channels = ["general"], onEvent }: MemoryChatOptions = {}) {
    for (const name of channels) this.#addChannel(name, "public");
    this.#onEvent = onEvent;
  }

  get channels(): readonly Channel[] {
    return this.#channels;
  }

  /** Oldest first. */
  get messages(): MemoryMessage[] {
    return [...this.#messages.values()];
  }

  /** Posts a message as `by`, in the thread of message `replyTo` if that is given. */
  say(by: Author, channel: string, text: string, replyTo?: number): Message {
    const where = this.#place(channel, replyTo);
    return this.#existing(this.post({ ...where, author: by, text }));
  }

  /** Types a line: gives a command's private answers, or else posts it and gives `undefined`. */
  async type(
    by: Person,
    channel: string,
    text: string,
    replyTo?: number,
  ): Promise<readonly string[] | undefined> {
    const answers = await this.#inbox?.command({ ...this.#place(channel, replyTo), by, text });
    if (answers === undefined) this.say(by, channel, text, replyTo);
    return answers;
  }

  delete(id: number): void {
    const message = this.#existing(id);
    this.#messages.delete(id);
    this.#emit({ type: "message_deleted", message });
  }

  /** Takes a reaction back. */
  unreact(id: number, emoji: string, by: Author): void {
    this.#setReaction(id, emoji, by, false);
  }

  /** Clicks the button with that label or value. */
  click(id: number, choice: string, by: Person): void {
    const message = this.#existing(id);
    const button = message.buttons?.find((it) => it.label === choice || it.value === choice);
    if (!button) throw new SideporchError("NOT_FOUND", `Message ${id} has no button ${choice}.`);
    this.#emit({ type: "button", message, button, by });
  }

  join(by: Person): void {
    this.#emit({ type: "member_joined", by });
  }

  createChannel(by: Person, name: string, kind: Channel["kind"] = "public"): Channel {
    const channel = this.#addChannel(name, kind);
    this.#emit({ type: "channel_created", channel, by });
    return channel;
  }

  connect(inbox: ChatInbox): void {
    this.#inbox = inbox;
  }

  channelNamed(name: string): Channel | undefined {
    const wanted = channelName(name).toLowerCase();
    return this.#channels.find((channel) => channel.name === wanted);
  }

  channel(id: number): Channel | undefined {
    return this.#channels[id - 1];
  }

  message(id: number): MemoryMessage | undefined {
    return this.#messages.get(id);
  }

  /** Knows GitHub's names for emoji. */
  async hasEmoji(name: string): Promise<boolean> {
    this.#emoji ??= import("gemoji").then((gemoji) => gemoji.nameToEmoji);
    return Object.hasOwn(await this.#emoji, name);
  }

  post(draft: Omit<Message, "id">): number {
    const message = { ...draft, id: ++this.#lastId, reactions: [] };
    this.#messages.set(message.id, message).delete(message.id - KEPT_MESSAGES);
    this.#emit({ type: "message", message });
    return message.id;
  }

  update(id: number, changes: { text?: string; buttons?: readonly Button[] }): void {
    const old = this.#existing(id);
    const { text = old.text, buttons = old.buttons } = changes;
    const message = { ...old, text, buttons };
    this.#messages.set(id, message);
    this.#emit({ type: "message_changed", message });
  }

  react(id: number, emoji: string, by: Author): void {
    this.#setReaction(id, emoji, by, true);
  }

  #setReaction(id: number, spelling: string, by: Author, added: boolean): void {
    const old = this.#existing(id);
    const emoji = strip(spelling, ":");
    const others = old.reactions.filter((it) => it.emoji !== emoji || !isSame(it.by, by));
    if (added === others.length < old.reactions.length) return;
    const message = { ...old, reactions: added ? [...others, { emoji, by }] : others };
    this.#messages.set(id, message);
    this.#emit({ type: added ? "reaction_added" : "reaction_removed", message, emoji, by });
  }

  #addChannel(spelling: string, kind: Channel["kind"]): Channel {
    const name = channelName(spelling).toLowerCase();
    if (name === "" || this.channelNamed(name)) {
      throw new SideporchError("INVALID_INPUT", `A new channel cannot be named #${name}.`);
    }
    const channel = { id: this.#channels.length + 1, name, kind };
    this.#channels.push(channel);
    return channel;
  }

  #place(name: string, replyTo: number | undefined): Pick<Message, "channel" | "threadId"> {
    const channel = this.channelNamed(name);
    if (!channel) throw new SideporchError("NOT_FOUND", `There is no channel ${name}.`);
    if (replyTo === undefined) return { channel };
    const parent = this.#existing(replyTo);
    if (parent.channel === channel) return { channel, threadId: parent.threadId ?? parent.id };
    throw new SideporchError("NOT_FOUND", `Message ${replyTo} is not in #${channel.name}.`);
  }

  #existing(id: number): MemoryMessage {
    const message = this.#messages.get(id);
    if (message) return message;
    throw new SideporchError("NOT_FOUND", `There is no message ${id}.`);
  }

  #emit(event: ChatEvent): void {
    this.#inbox?.dispatch(event);
    this.#onEvent?.(event);
  }
}

function isSame(a: Author, b: Author): boolean {
  if (a.kind === "person" && b.kind === "person") return a.username === b.username;
  return a.kind === "automation" && b.kind === "automation" ? a.id === b.id : a === b;
}
