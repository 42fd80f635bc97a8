import { TidelockError, type Infer, type ScriptFunction } from "@tidelock/core";
import { resolveConfig, type ScriptingConfig } from "./config.js";
import { Watcher } from "./folder/watcher.js";
import { normalizeKey } from "./keys.js";
import { createLoader, type Loader } from "./loader.js";
import { formatLogEntry, Log } from "./log.js";
import { checkOptions, type EventTypes, type TildeOptions } from "./options.js";
import { ProgramApi } from "./program-api.js";
import { Scheduler } from "./scheduler.js";
import { unknown, type Outcome, type Session } from "./session.js";
import { encodeValue } from "./utf16/values.js";

/** The arguments of `emit` after the name: the payload, unless its type allows none. */
export type Payload<T> = undefined extends T ? [payload?: T] : [payload: T];

export interface CommandInfo {
  readonly name: string;
  readonly description: string | undefined;
}

/**
 * A loaded scripts folder. Work runs in the order asked for, and each promise settles once its
 * work is done. A script's failure never rejects one. Called from a function of yours that a script
 * is waiting for, a method only queues its work.
 */
export interface TildeHost<Events extends EventTypes = EventTypes> {
  readonly config: ScriptingConfig;
  /** The program's commands, then the scripts'. */
  readonly commands: readonly CommandInfo[];
  /** The keys that are bound. */
  readonly keys: readonly string[];
  /** Runs each handler of an event, with a copy of the payload as it is now. */
  emit<Name extends keyof Events & string>(
    name: Name,
    ...payload: Payload<Infer<Events[Name]>>
  ): Promise<void>;
  runCommand(name: string, ...args: unknown[]): Promise<Outcome>;
  pressKey(key: string): Promise<Outcome>;
  /** Runs a function that a script gave to one of yours. After a reload it is `unknown`. */
  call(callback: ScriptFunction, ...args: unknown[]): Promise<Outcome>;
  /** Runs the folder again in a new state. No handler, command, key, job or timer is left over. */
  reload(): Promise<void>;
  /** Waits until no unit is queued or running. Timers that are not yet due do not count. */
  idle(): Promise<void>;
  /** Ends the running unit and all that is queued, and stops timers and watching. */
  close(): Promise<void>;
}

/** Loads a scripts folder: runs `keybind.lua`, then `init.lua`. */
export async function createTildeHost<const Events extends EventTypes = EventTypes>(
  options: TildeOptions<Events>,
): Promise<TildeHost<Events>> {
  checkOptions(options);
  const host = new Host(options);
  if (host.config.enabled) await host.start();
  return host;
}

/** A script can make the program emit events faster than they are handled. */
const MAX_PENDING_TASKS = 100_000;
/** Scripts that lose their state each time they are loaded would otherwise reload for ever. */
const MAX_RECOVERIES = 3;

const queued: Outcome = Object.freeze({ status: "queued" });

class Host implements TildeHost {
  readonly config: ScriptingConfig;
  readonly #options: TildeOptions;
  readonly #log: Log;
  readonly #scheduler = new Scheduler();
  readonly #program = new ProgramApi();
  #watcher: Watcher | undefined;
  #openSession: Loader | undefined;
  #session: Session | undefined;
  #recoveries = 0;
  #closed = false;

  constructor(options: TildeOptions) {
    this.config = resolveConfig(options.config);
    this.#options = options;
    this.#log = new Log(options.onLog ?? ((entry) => console.log(formatLogEntry(entry))));
  }

  async start(): Promise<void> {
    if (this.#options.watch ?? true) this.#watcher = new Watcher();
    this.#openSession = await createLoader(this.#options, {
      config: this.config,
      log: this.#log,
      scheduler: this.#scheduler,
      program: this.#program,
      watcher: this.#watcher,
      onStateLost: () => this.#recover(),
    });
    await this.reload().catch(async (error: unknown) => {
      await this.close();
      throw error;
    });
    void this.#watcher?.run(() => {
      this.#log.write({ level: "info", origin: "host", text: "a script has changed; reloading" });
      this.#recoveries = 0;
      return this.#queueLoad("change");
    });
  }

  get commands(): CommandInfo[] {
    const own = Object.entries(this.#options.commands ?? {});
    return [
      ...own.map(([name, { declaration }]) => [name, declaration] as const),
      ...(this.#session?.commands.entries ?? []),
    ].map(([name, { description }]) => ({ name, description }));
  }

  get keys(): string[] {
    return [...(this.#session?.keys.entries.keys() ?? [])];
  }

  async emit(name: string, payload?: unknown): Promise<void> {
    const { events = {}, allowUndeclaredEvents } = this.#options;
    if (!allowUndeclaredEvents && !Object.hasOwn(events, name)) {
      const known = Object.keys(events).join(", ") || "none";
      throw new TidelockError("INVALID_VALUE", `unknown event "${name}"; declared are ${known}`);
    }
    if (this.#scheduler.pending >= MAX_PENDING_TASKS) {
      return this.#log.warn(
        `the event ${name} is dropped: ${MAX_PENDING_TASKS} others are waiting`,
      );
    }
    const copy = encodeValue(payload);
    await this.#submit((session) => session.dispatch(name, copy), undefined, undefined);
  }

  async runCommand(name: string, ...args: unknown[]): Promise<Outcome> {
    const copies = encodeValue(args) as unknown[];
    return this.#submit((session) => session.runCommand(name, copies), unknown, queued);
  }

  async pressKey(key: string): Promise<Outcome> {
    return this.#submit((session) => session.pressKey(normalizeKey(key) ?? key), unknown, queued);
  }

  async call(callback: ScriptFunction, ...args: unknown[]): Promise<Outcome> {
    const copies = encodeValue(args) as unknown[];
    const call = (session: Session): Promise<Outcome> =>
      session.call({ unit: "callback" }, callback, copies).catch((error: unknown) => {
        if (error instanceof TidelockError && error.code === "INVALID_FUNCTION") return unknown;
        throw error;
      });
    return this.#submit(call, unknown, queued);
  }

  async reload(): Promise<void> {
    this.#recoveries = 0;
    await this.#unlessInUnit(this.#queueLoad("request"), undefined);
  }

  async idle(): Promise<void> {
    await this.#unlessInUnit(this.#scheduler.idle(), undefined);
  }

  async close(): Promise<void> {
    this.#closed = true;
    this.#watcher?.close();
    this.#session?.close();
    this.#session = undefined;
    await this.idle();
    this.#program.close();
  }

  #queueLoad(cause: Parameters<Loader>[0]): Promise<void> {
    return this.#scheduler.enqueue(async () => {
      if (this.#closed) return;
      this.#session?.close();
      this.#session = this.#openSession?.(cause);
      await this.#session?.load();
    });
  }

  #recover(): void {
    this.#session = undefined;
    const retries = this.#recoveries++ < MAX_RECOVERIES;
    const next = retries ? "reloading" : "they stay off until the next reload";
    this.#log.warn(`that stop cost the scripts their state; ${next}`);
    if (retries) void this.#queueLoad("change");
  }

  #submit<T>(task: (session: Session) => Promise<T>, ifOff: T, ifQueued: T): T | Promise<T> {
    const isReporting = this.#session?.isReporting === true && this.#program.isCallerInUnit;
    const done = this.#scheduler.enqueue(() => {
      const session = this.#session;
      if (session === undefined) return Promise.resolve(ifOff);
      session.isReporting = isReporting;
      return task(session);
    });
    return this.#unlessInUnit(done, ifQueued);
  }

  /** A unit that waited for later work would wait until its time ran out. */
  #unlessInUnit<T>(done: Promise<T>, instead: T): T | Promise<T> {
    return this.#program.isCallerInUnit ? instead : done;
  }
}
