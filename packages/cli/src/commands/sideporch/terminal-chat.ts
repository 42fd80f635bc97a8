import { createInterface, type Interface } from "node:readline";
import { MemoryChat, SideporchError } from "@tidelock/host-sideporch";
import type { Author, ChatEvent, Host, Message, Person } from "@tidelock/host-sideporch";
import { UsageError } from "../../shared/exit.js";
import { stderr, stdout } from "../../shared/terminal.js";
import { printTable } from "./common.js";

interface Verb {
  readonly usage: string;
  readonly description: string;
  /** Gets the first word that follows it, and the rest. */
  readonly run: (first: string, rest: string, host: Host) => unknown;
}

/** A chat in which one person at a terminal plays every member. */
export class TerminalChat {
  readonly chat: MemoryChat;
  #me: Person = { kind: "person", name: "You", username: "you" };
  #channel = "general";
  #input: Interface | undefined;

  readonly #verbs: Readonly<Record<string, Verb>> = {
    reply: {
      usage: "ID TEXT",
      description: "post, or type a command, in a message's thread",
      run: (id, text) => this.#type(this.#message(id).channel.name, text, Number(id)),
    },
    react: {
      usage: "ID EMOJI",
      description: "add a reaction",
      run: (id, emoji) => this.chat.react(this.#message(id).id, emoji, this.#me),
    },
    unreact: {
      usage: "ID EMOJI",
      description: "take a reaction back",
      run: (id, emoji) => this.chat.unreact(this.#message(id).id, emoji, this.#me),
    },
    click: {
      usage: "ID LABEL",
      description: "click a button",
      run: (id, label) => this.chat.click(this.#message(id).id, label, this.#me),
    },
    edit: {
      usage: "ID TEXT",
      description: "change a message",
      run: (id, text) => this.chat.update(this.#message(id).id, { text }),
    },
    delete: {
      usage: "ID",
      description: "delete a message",
      run: (id) => this.chat.delete(this.#message(id).id),
    },
    channel: {
      usage: "NAME",
      description: "go to a channel, which is made if it is new",
      run: (name) => this.#enter(name, "public"),
    },
    private: {
      usage: "NAME",
      description: "the same for a private channel",
      run: (name) => this.#enter(name, "private"),
    },
    join: {
      usage: "NAME",
      description: "go on as a new member",
      run: (name) => {
        this.#me = { kind: "person", name, username: name.toLowerCase() };
        this.chat.join(this.#me);
      },
    },
    timers: {
      usage: "",
      description: "fire every schedule now",
      run: async (_first, _rest, host) => {
        const running = host.store.scripts
          .list()
          .filter((it) => host.status(it.id).state === "running");
        for (const { id } of running) await host.simulate(id, { kind: "timer" });
      },
    },
    help: { usage: "", description: "show this", run: (_first, _rest, host) => this.#help(host) },
    quit: { usage: "", description: "stop, as Ctrl-D does", run: () => this.close() },
  };

  constructor(channels: readonly string[]) {
    this.chat = new MemoryChat({
      channels: [...new Set(["general", ...channels])],
      onEvent: (event) => stdout.line(describe(event)),
    });
  }

  /** Resolves at the end of the input. */
  async run(host: Host): Promise<void> {
    const isTerminal = process.stdin.isTTY && stdout.isTerminal;
    // The terminal's own line editing copes with output that arrives in the middle of a line.
    this.#input = createInterface({ input: process.stdin, terminal: false });
    if (isTerminal) stdout.line("Type a message, a /command or :help.", "dim");
    for await (const line of this.#input) {
      try {
        await this.#handle(line.trim(), host);
      } catch (error) {
        if (!(error instanceof SideporchError || error instanceof UsageError)) throw error;
        stderr.line(`error: ${error.message}`, "red");
      }
      // A piped conversation goes step by step, so that it can click what has just been posted.
      if (!isTerminal) await host.idle();
    }
  }

  close(): void {
    this.#input?.close();
  }

  async #handle(line: string, host: Host): Promise<void> {
    const [, name, first = "", rest = ""] = /^:([a-z]+)(?:\s+(\S+)\s*(.*))?$/.exec(line) ?? [];
    if (name === undefined) return line === "" ? undefined : this.#type(this.#channel, line);
    if (!Object.hasOwn(this.#verbs, name)) throw new UsageError(`there is no :${name}; try :help`);
    const { usage, run } = this.#verbs[name]!;
    const isComplete = (usage === "" || first !== "") && (!usage.includes(" ") || rest !== "");
    if (!isComplete) throw new UsageError(`write it as :${name} ${usage}`);
    await run(first, rest, host);
  }

  async #type(channel: string, text: string, replyTo?: number): Promise<void> {
    const answers = await this.chat.type(this.#me, channel, text, replyTo);
    for (const answer of answers ?? []) stdout.line(`(only you) ${answer}`, "cyan");
  }

  #message(id: string): Message {
    const message = this.chat.message(Number(id));
    if (!message) throw new UsageError(`there is no message ${id}`);
    return message;
  }

  #enter(name: string, kind: "public" | "private"): void {
    const channel = this.chat.channelNamed(name) ?? this.chat.createChannel(this.#me, name, kind);
    this.#channel = channel.name;
    stdout.line(`You are in #${channel.name}.`, "dim");
  }

  #help(host: Host): void {
    printTable([
      ...Object.entries(this.#verbs).map(([name, it]) => [`:${name} ${it.usage}`, it.description]),
      ...host.commands().map((it) => [`/${it.name} ${it.usage}`, it.description]),
    ]);
  }
}

function nameOf(author: Author): string {
  return author.kind === "removed" ? "Former member" : author.name;
}

function show({ id, channel, author, text, threadId, buttons = [] }: Message): string {
  const thread = threadId === undefined ? "" : ` (thread ${threadId})`;
  const labels = buttons.map(({ label }) => ` [${label}]`).join("");
  // Indented, so that a line inside a message cannot pass for another message.
  return `${id} #${channel.name}${thread} ${nameOf(author)}: ${text.replaceAll("\n", "\n    ")}${labels}`;
}

function describe(event: ChatEvent): string {
  switch (event.type) {
    case "message":
      return show(event.message);
    case "message_changed":
      return `${show(event.message)} (edited)`;
    case "message_deleted":
      return `Message ${event.message.id} was deleted.`;
    case "reaction_added":
      return `${nameOf(event.by)} reacted :${event.emoji}: to ${event.message.id}.`;
    case "reaction_removed":
      return `${nameOf(event.by)} took :${event.emoji}: off ${event.message.id}.`;
    case "button":
      return `${nameOf(event.by)} clicked [${event.button.label}] on ${event.message.id}.`;
    case "member_joined":
      return `${nameOf(event.by)} joined.`;
    case "channel_created":
      return `${nameOf(event.by)} made #${event.channel.name}.`;
  }
}
