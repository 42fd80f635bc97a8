export type Awaitable<T> = T | Promise<T>;

export interface Channel {
  readonly id: number;
  /** Without `#`. */
  readonly name: string;
  /** Scripts see and reach `public` channels only. */
  readonly kind: "public" | "private" | "direct";
}

export interface Person {
  readonly kind: "person";
  /** The display name. */
  readonly name: string;
  readonly username: string;
}

export interface AutomationAuthor {
  readonly kind: "automation";
  readonly id: number;
  readonly name: string;
}

/** Who did something. A `bot` is any program but an automation, and `removed` a former member. */
export type Author =
  | Person
  | AutomationAuthor
  | { readonly kind: "bot"; readonly name: string }
  | { readonly kind: "removed" };

export interface Button {
  readonly label: string;
  readonly value: string;
  readonly style?: "primary" | "danger";
}

export interface Message {
  readonly id: number;
  readonly channel: Channel;
  readonly author: Author;
  /** Markdown. */
  readonly text: string;
  /** The id of the thread's first message, if this one is a reply. */
  readonly threadId?: number;
  readonly buttons?: readonly Button[];
}

/** Something that happened in the chat. Report everything: the host picks what scripts may see. */
export type ChatEvent =
  | { readonly type: "message" | "message_changed" | "message_deleted"; readonly message: Message }
  | {
      readonly type: "reaction_added" | "reaction_removed";
      readonly message: Message;
      /** Its name, without colons. */
      readonly emoji: string;
      readonly by: Author;
    }
  | {
      readonly type: "button";
      readonly message: Message;
      readonly button: Button;
      readonly by: Author;
    }
  /** Someone joined the server. With a `channel` they joined only that, which no script is told. */
  | { readonly type: "member_joined"; readonly by: Author; readonly channel?: Channel }
  | { readonly type: "channel_created"; readonly channel: Channel; readonly by: Author };

/** A line that someone typed and that starts with `/`. */
export interface CommandInput {
  readonly text: string;
  readonly by: Author;
  readonly channel: Channel;
  readonly threadId?: number;
}

/** The ids of the automations that took an event, and of those whose queue had no room for it. */
export interface Delivery {
  readonly accepted: readonly number[];
  readonly refused: readonly number[];
}

/** The host, as the chat calls it. */
export interface ChatInbox {
  /** Queues an event for the automations that handle it, and returns at once. */
  dispatch(event: ChatEvent): Delivery;
  /**
   * Runs a command and gives the private answers for its user, within 15 seconds. Gives `undefined`
   * if no automation has that command, and the line is then an ordinary message.
   */
  command(input: CommandInput): Promise<readonly string[] | undefined>;
}

/**
 * The chat, as the host calls it. The host checks each action before it gets here, so the port
 * needs no rules of its own. What a method throws becomes an entry in the automation's run log.
 */
export interface ChatPort {
  /** Called once, before any automation loads, for a chat that reports its events itself. */
  connect?(inbox: ChatInbox): void;
  /** Names match in any case. */
  channelNamed(name: string): Awaitable<Channel | undefined>;
  channel(id: number): Awaitable<Channel | undefined>;
  message(id: number): Awaitable<Message | undefined>;
  hasEmoji(name: string): Awaitable<boolean>;
  /** Gives the new message's id. Keep its `author`: updates and clicks go by it. */
  post(message: Omit<Message, "id">): Awaitable<number>;
  /** A field that is left out stays as it is. */
  update(id: number, changes: { text?: string; buttons?: readonly Button[] }): Awaitable<void>;
  /** Adding the same reaction again changes nothing. */
  react(id: number, emoji: string, by: AutomationAuthor): Awaitable<void>;
}
