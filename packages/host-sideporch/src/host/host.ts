import type { LookupFunction } from "node:net";
import { ChatActions } from "../chat/actions.js";
import type { ChatEvent, ChatInbox, ChatPort, CommandInput, Delivery } from "../chat/port.js";
import { commandTable, eventTable } from "../chat/tables.js";
import { SideporchError } from "../errors.js";
import { HttpClient } from "../http/client.js";
import { openStore, type Store, type StoreOptions } from "../store/store.js";
import { checkSyntax, type Diagnostic } from "../testing/syntax.js";
import { runTest, storedInputs, type TestInput, type TestReport } from "../testing/test-run.js";
import { jobsFor, readTrigger, type TestTrigger } from "../testing/triggers.js";
import { loadEngine, type EngineModule } from "../thread/engine.js";
import { ask } from "./ask.js";
import { Fleet, type RunListener } from "./fleet.js";
import { lockDirectory } from "./lock.js";
import type { Command } from "./router.js";
import { answerWebhook } from "./webhooks.js";

export interface HostOptions extends Pick<StoreOptions, "env"> {
  readonly engine: EngineModule;
  /** Holds the database and `secret.key`. It is made if need be. */
  readonly directory: string;
  readonly chat: ChatPort;
  /** Gets each entry as it is added to a run log. */
  readonly onRun?: RunListener;
  /** Resolves the names in scripts' requests, in place of `dns.lookup`. The guard still applies. */
  readonly lookup?: LookupFunction;
}

/** What an automation is doing. `failed` lasts until a save mends its load error. */
export interface AutomationStatus {
  readonly state: "off" | "loading" | "running" | "failed";
  /** Jobs that it has accepted and not finished. */
  readonly queued: number;
  /** Whether it has a webhook handler. */
  readonly webhook: boolean;
}

const POLL_MS = 1_000;
const nobody: Delivery = { accepted: [], refused: [] };
const commandFailures = {
  off: "Its automation is switched off or failed to load.",
  full: "Its automation has too much waiting work.",
  late: "The command did not answer in time.",
};

/** Opens the directory, starts a thread for each automation that is on, and waits for them to load. */
export async function createHost(options: HostOptions): Promise<Host> {
  const { directory, chat, env } = options;
  if (typeof chat?.post !== "function") {
    const message = "createHost needs a chat port, such as { chat: new MemoryChat() }.";
    throw new SideporchError("INVALID_INPUT", message);
  }
  const { url } = await loadEngine(options.engine);
  const store = openStore(directory, { env });
  let host: Host | undefined;
  try {
    const http = new HttpClient(options.lookup);
    const fleet = new Fleet(url, store, http, new ChatActions(chat), options.onRun);
    host = new Host(fleet, chat, lockDirectory(directory));
    const loaded = fleet.follow(false);
    chat.connect?.(host);
    await loaded;
    return host;
  } catch (error) {
    await (host ?? store).close();
    throw error;
  }
}

/** Runs the automations of one store for one chat. It keeps the process alive until it is closed. */
export class Host implements ChatInbox {
  /** What is saved here takes effect before the save resolves. */
  readonly store: Store;

  readonly #fleet: Fleet;
  readonly #chat: ChatPort;
  readonly #unlock: () => void;
  readonly #poll: NodeJS.Timeout;
  #closing: Promise<void> | undefined;

  /** @internal */
  constructor(fleet: Fleet, chat: ChatPort, unlock: () => void) {
    const store = (this.store = fleet.store);
    this.#fleet = fleet;
    this.#chat = chat;
    this.#unlock = unlock;
    store.observer = {
      changed: () => fleet.follow(true),
      isPublicChannel: (name) => fleet.actions.isPublicChannel(name),
    };
    let followed = store.externalVersion;
    const followOtherProcesses = async (): Promise<void> => {
      const version = store.externalVersion;
      if (version === followed) return;
      await fleet.follow(true);
      followed = version;
    };
    // A database that cannot be read just now is tried again in the next round.
    this.#poll = setInterval(() => void followOtherProcesses().catch(() => {}), POLL_MS);
  }

  dispatch(event: ChatEvent): Delivery {
    const table = eventTable(event);
    if (!table || this.#closing || this.#fleet.actions.isEcho(event)) return nobody;
    const queued = { job: { kind: "event", event: table } } as const;
    const accepted: number[] = [];
    const refused: number[] = [];
    for (const automation of this.#fleet.router.automationsFor(table)) {
      if (event.type === "button") {
        const { author } = event.message;
        if (author.kind !== "automation" || author.id !== automation.id) continue;
      }
      (automation.offer(queued) ? accepted : refused).push(automation.id);
    }
    return { accepted, refused };
  }

  async command(input: CommandInput): Promise<readonly string[] | undefined> {
    const command = commandTable(input);
    const owner = command && this.#fleet.router.commands.get(command.name);
    if (!owner || this.#closing) return undefined;
    const automation = this.#fleet.automations.get(owner.automationId)!;
    const reply = await ask(automation, { kind: "command", command });
    const { responses, error } =
      typeof reply === "string" ? { responses: [], error: commandFailures[reply] } : reply;
    if (error === undefined) return responses;
    return [...(responses ?? []), `The \`/${command.name}\` command failed: ${error}`];
  }

  /** Answers any request under `/hooks/automations/`, within 15 seconds. It needs no `this`. */
  readonly webhook = (request: Request): Promise<Response> =>
    answerWebhook(request, (token) => (this.#closing ? undefined : this.#fleet.byToken.get(token)));

  /** The commands that can be typed, for help and completion. */
  commands(): Command[] {
    return [...this.#fleet.router.commands.values()];
  }

  status(id: number): AutomationStatus {
    const { enabled } = this.store.scripts.get(id);
    const automation = this.#fleet.automations.get(id);
    const details = {
      queued: automation?.queuedJobs ?? 0,
      webhook: automation?.registrations?.webhook ?? false,
    };
    if (!enabled || !automation) return { state: "off", ...details };
    if (automation.isLoading) return { state: "loading", ...details };
    return { state: automation.isOpen ? "running" : "failed", ...details };
  }

  /** Finds a syntax error without running anything. It does not keep a script from being saved. */
  check(source: string): Promise<Diagnostic[]> {
    return checkSyntax({ engine: this.#fleet.engineUrl, source });
  }

  /**
   * Tries unsaved source with the store's libraries and secrets and, given an `automationId`, a
   * copy of that automation's data. Nothing is posted or saved.
   */
  test(input: TestInput & { readonly automationId?: number }): Promise<TestReport> {
    const { engineUrl, http } = this.#fleet;
    return runTest(engineUrl, http, { ...storedInputs(this.store, input.automationId), ...input });
  }

  /** Queues a made-up trigger for the running automation. Its actions and writes are real. */
  async simulate(id: number, given: TestTrigger): Promise<void> {
    const trigger = readTrigger(given);
    const name = "channel" in trigger ? trigger.channel : "";
    const channel = trigger.kind === "channel_created" ? null : await this.#chat.channelNamed(name);
    const automation = this.#fleet.automations.get(id);
    if (!automation?.registrations || !automation.isOpen || this.#closing) {
      throw new SideporchError("NOT_FOUND", `No automation with the id ${id} is running.`);
    }
    // No real message has the id 0.
    const ids = { channel: channel?.kind === "public" ? channel.id : 0, message: 0 };
    for (const job of jobsFor(trigger, automation.registrations, ids)) {
      automation.offer({ job: { ...job, isSimulated: true } });
    }
  }

  /** Resolves once every accepted job has run and every action has reached the chat. */
  idle(): Promise<void> {
    return this.#fleet.idle();
  }

  /** Takes no more work, gives accepted work 15 seconds, and closes the store. Safe to repeat. */
  close(): Promise<void> {
    return (this.#closing ??= this.#close());
  }

  async #close(): Promise<void> {
    clearInterval(this.#poll);
    this.store.observer = undefined;
    await this.#fleet.close();
    await this.#fleet.http.close();
    await this.store.close().finally(this.#unlock);
  }
}
