import type { Action } from "../thread/protocol.js";
import type { AutomationAuthor, Channel, ChatEvent, ChatPort, Message } from "./port.js";

const REMEMBERED_POSTS = 10_000;

/** Carries out automations' actions on a chat port, with every rule that the port need not know. */
export class ChatActions {
  /** Ids of the latest posts, in two generations so that old ones are dropped in one step. */
  #posted = [new Set<number>(), new Set<number>()] as const;
  /** Posts whose id the port has not given yet. */
  readonly #posting = new Set<Omit<Message, "id">>();

  constructor(private readonly chat: ChatPort) {}

  /** Whether an event reports an automation's own post or edit, whoever the port says made it. */
  isEcho(event: ChatEvent): boolean {
    if (event.type !== "message" && event.type !== "message_changed") return false;
    const { id, author, channel, text } = event.message;
    if (this.#posted[0].has(id) || this.#posted[1].has(id)) return true;
    // A person may well type the same words at the same moment.
    if (author.kind === "person") return false;
    return [...this.#posting].some((post) => post.channel.id === channel.id && post.text === text);
  }

  async isPublicChannel(name: string): Promise<boolean> {
    return (await this.chat.channelNamed(name))?.kind === "public";
  }

  /** Rejects with the reason for the run log. */
  async perform(action: Action, author: AutomationAuthor): Promise<void> {
    const { chat } = this;
    switch (action.kind) {
      case "post": {
        const channel = await chat.channelNamed(action.channel);
        if (channel?.kind !== "public") throw new Error("no public channel with that name");
        return this.#post(channel, action, author);
      }
      case "reply":
        return this.#post(await this.#publicChannel(action.channelId), action, author);
      case "update": {
        const message = await chat.message(action.messageId);
        const isOwn = message?.author.kind === "automation" && message.author.id === author.id;
        if (!isOwn || message.channel.kind !== "public") {
          throw new Error("automations can only change their own messages");
        }
        return chat.update(message.id, { text: action.text, buttons: action.buttons });
      }
      case "react": {
        const { emoji } = action;
        const channel = await this.#publicChannel(action.channelId);
        const message = await chat.message(action.messageId);
        if (message?.channel.id !== channel.id) throw new Error("no such message");
        if (!(await chat.hasEmoji(emoji))) throw new Error(`there is no emoji named ${emoji}`);
        return chat.react(message.id, emoji, author);
      }
    }
  }

  async #publicChannel(id: number): Promise<Channel> {
    const channel = await this.chat.channel(id);
    if (channel?.kind === "public") return channel;
    throw new Error("the message is not in a public channel");
  }

  async #post(
    channel: Channel,
    { text, buttons, thread }: Extract<Action, { kind: "post" | "reply" }>,
    author: AutomationAuthor,
  ): Promise<void> {
    let threadId: number | undefined;
    if (thread !== undefined) {
      const parent = await this.chat.message(thread);
      if (parent?.channel.id !== channel.id) throw new Error("the thread was not found");
      threadId = parent.threadId ?? parent.id;
    }
    const post = { channel, author, text, threadId, buttons };
    this.#posting.add(post);
    try {
      const id = await this.chat.post(post);
      if (this.#posted[0].size >= REMEMBERED_POSTS) this.#posted = [new Set(), this.#posted[0]];
      this.#posted[0].add(id);
    } finally {
      this.#posting.delete(post);
    }
  }
}
