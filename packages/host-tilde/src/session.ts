import type { OutputLine, Result, Runtime, Sandbox, ScriptFunction, Value } from "@tidelock/core";
import { ScriptRefused, type EntryFile, type ScriptsFolder } from "./folder/scripts-folder.js";
import type { Log, ScriptErrorEvent } from "./log.js";
import { toProgram } from "./program-api.js";
import { Holds, Registry } from "./registry.js";
import type { Scheduler } from "./scheduler.js";
import { Timer } from "./timers.js";
import { decodeText } from "./utf16/encoding.js";
import { encodeValue } from "./utf16/values.js";

/** How a command, key or callback ended. */
export type Outcome =
  | { readonly status: "ok"; readonly values: readonly Value[] }
  | { readonly status: "error"; readonly error: ScriptErrorEvent }
  /** No script has anything by that name. */
  | { readonly status: "unknown" }
  /** It was asked for from inside a unit, and will run after it. */
  | { readonly status: "queued" };

/** What a session needs of its host. */
export interface Surroundings {
  readonly runtime: Runtime<Session>;
  readonly folder: ScriptsFolder;
  readonly scheduler: Scheduler;
  readonly log: Log;
  readonly programCommands: ReadonlySet<string>;
  readonly onScriptError: ((error: ScriptErrorEvent) => void) | undefined;
  readonly onStateLost: () => void;
}

type Unit = Pick<ScriptErrorEvent, "unit" | "name">;
interface Callback {
  readonly action: ScriptFunction;
}

export const unknown: Outcome = Object.freeze({ status: "unknown" });
const withoutValues = Object.freeze({ discardValues: true });
const entryFiles: readonly EntryFile[] = ["keybind.lua", "init.lua"];

/** One load of the folder: a Lua state and all that its scripts have registered. */
export class Session {
  readonly heldStrings: string[] = [];
  readonly host: Surroundings;
  readonly commands: Registry<string, Callback & { description: string | undefined }>;
  readonly keys: Registry<string, { action: ScriptFunction | string }>;
  /**
   * Set while `script_error` is handled, and in the work that its handlers ask for. A failure is
   * then not handed to them again, so that they cannot loop.
   */
  isReporting = false;

  readonly #sandbox: Sandbox<Session>;
  readonly #handlers: Registry<number, Callback & { event: string }>;
  readonly #handlersByEvent = new Map<string, Map<number, ScriptFunction>>();
  readonly #jobs: Registry<number, Callback>;
  readonly #timers: Registry<number, Callback & { timer?: Timer }>;
  #programCommands: Record<string, Value> = {};
  #lastId = 0;
  #closed = false;

  constructor(host: Surroundings) {
    this.host = host;
    this.#sandbox = host.runtime.open({ context: this, onOutput: (line) => this.#print(line) });
    const holds = new Holds(this.#sandbox);
    this.commands = new Registry("commands", holds);
    this.keys = new Registry("keys", holds);
    this.#handlers = new Registry("handlers", holds);
    this.#jobs = new Registry("queued jobs and commands", holds);
    this.#timers = new Registry("timers", holds);
  }

  async load(): Promise<void> {
    if (this.host.programCommands.size > 0) {
      const limits = { instructions: Infinity, timeMs: Infinity, memoryBytes: Infinity };
      const found = await this.#sandbox.run("return commands", { limits });
      this.#programCommands = toProgram(found.values[0]) as Record<string, Value>;
    }
    const errors: ScriptErrorEvent[] = [];
    for (const name of entryFiles) {
      if (this.#closed) return;
      const unit = { unit: "file", name } as const;
      let source = this.host.folder.readEntry(name);
      if (source instanceof ScriptRefused) {
        errors.push(this.#announce({ ...unit, message: source.message, file: name }));
        if (name !== "keybind.lua") continue;
        source = this.host.folder.builtIn(name);
      }
      const result = await this.#sandbox.run(source, { ...withoutValues, name });
      if (result.status !== "ok") errors.push(this.#failure(unit, result));
    }
    // Held back until now, so that a handler in init.lua hears of keybind.lua too.
    for (const error of errors) await this.#publish(error);
  }

  /** Ends the running unit and drops all that is registered or queued. */
  close(): void {
    this.#closed = true;
    for (const { timer } of this.#timers.entries.values()) timer?.cancel();
    this.#sandbox.dispose();
  }

  addHandler(event: string, action: ScriptFunction): number {
    const id = ++this.#lastId;
    this.#handlers.set(id, { action, event });
    const handlers = this.#handlersByEvent.get(event) ?? new Map<number, ScriptFunction>();
    this.#handlersByEvent.set(event, handlers.set(id, action));
    return id;
  }

  removeHandler(id: number): boolean {
    const event = this.#handlers.delete(id)?.event;
    if (event === undefined) return false;
    const handlers = this.#handlersByEvent.get(event)!;
    handlers.delete(id);
    if (handlers.size === 0) this.#handlersByEvent.delete(event);
    return true;
  }

  addJob(action: ScriptFunction): void {
    this.#queue(action, () => this.#run({ unit: "job" }, action));
  }

  /** `start` takes the command's function and calls it with the script's arguments. */
  queueCommand(name: string, start: ScriptFunction): void {
    const { entries } = this.commands;
    if (!entries.has(name)) throw new Error(`there is no command named '${name}'`);
    this.#queue(start, () =>
      this.#run({ unit: "command", name }, start, entries.get(name)!.action),
    );
  }

  addTimer(seconds: number, action: ScriptFunction, repeats: boolean): number {
    const id = ++this.#lastId;
    const entry: Callback & { timer?: Timer } = { action };
    this.#timers.set(id, entry);
    const isSet = (): boolean => this.#timers.entries.has(id) && !this.#closed;
    const run = this.#deferred(async () => {
      if (isSet()) await this.#run({ unit: "timer" }, action);
      if (repeats && isSet()) entry.timer!.repeat();
      else this.#timers.delete(id);
    });
    entry.timer = new Timer(seconds, run);
    return id;
  }

  cancelTimer(id: number): boolean {
    const entry = this.#timers.delete(id);
    entry?.timer?.cancel();
    return entry !== undefined;
  }

  /** Runs each handler as a unit. One that is added meanwhile waits for the next event. */
  async dispatch(name: string, payload: unknown): Promise<void> {
    const { scheduler } = this.host;
    const newestId = this.#lastId;
    for (const [id, handler] of this.#handlersByEvent.get(name) ?? []) {
      if (id > newestId || this.#closed) return;
      const result = await this.#sandbox.callWith(withoutValues, handler, payload);
      if (result.status !== "ok") await this.#report({ unit: "handler", name }, result);
      if (scheduler.isTurnDue) await scheduler.giveTurn();
    }
  }

  async runCommand(name: string, args: readonly unknown[]): Promise<Outcome> {
    const command = this.host.programCommands.has(name)
      ? this.#programCommands[name]
      : this.commands.entries.get(name)?.action;
    return command ? this.call({ unit: "command", name }, command, args) : unknown;
  }

  async pressKey(name: string): Promise<Outcome> {
    const action = this.keys.entries.get(name)?.action;
    if (action === undefined) return unknown;
    const unit = { unit: "key", name } as const;
    if (typeof action !== "string") return (await this.#run(unit, action)) ?? unknown;
    const outcome = await this.runCommand(action, []);
    if (outcome !== unknown || this.#closed) return outcome;
    const error = this.#announce({ ...unit, message: `there is no command named '${action}'` });
    await this.#publish(error);
    return { status: "error", error };
  }

  /** Runs a unit whose values the program gets. */
  async call(unit: Unit, action: Value, args: readonly unknown[]): Promise<Outcome> {
    if (this.#closed) return unknown;
    return this.#outcome(unit, await this.#sandbox.call(action, ...args));
  }

  async #run(unit: Unit, action: ScriptFunction, ...args: Value[]): Promise<Outcome | undefined> {
    if (this.#closed) return undefined;
    return this.#outcome(unit, await this.#sandbox.callWith(withoutValues, action, ...args));
  }

  async #outcome(unit: Unit, result: Result): Promise<Outcome> {
    if (result.status === "ok") return { status: "ok", values: result.values.map(toProgram) };
    return { status: "error", error: await this.#report(unit, result) };
  }

  #queue(action: ScriptFunction, run: () => Promise<unknown>): void {
    const id = ++this.#lastId;
    this.#jobs.set(id, { action });
    this.#deferred(() => run().finally(() => this.#jobs.delete(id)))();
  }

  /** A function that queues `task`, which remembers whether `script_error` led to it. */
  #deferred(task: () => Promise<unknown>): () => void {
    const { isReporting } = this;
    return () =>
      void this.host.scheduler.enqueue(() => {
        this.isReporting = isReporting;
        return task();
      });
  }

  async #report(unit: Unit, result: Exclude<Result, { status: "ok" }>): Promise<ScriptErrorEvent> {
    const error = this.#failure(unit, result);
    await this.#publish(error);
    return error;
  }

  #failure(unit: Unit, result: Exclude<Result, { status: "ok" }>): ScriptErrorEvent {
    const { message, bytes, file, line, traceback } = result.error;
    const { limit } = result;
    const text = limit === undefined ? decodeText(bytes ?? message) : message;
    const error = { ...unit, message: text, file, line, limit, traceback };
    // A unit that `close` cut short has done nothing wrong.
    if (this.#closed) return error;
    this.#announce(error);
    if (result.stateLost) {
      this.close();
      this.host.onStateLost();
    }
    return error;
  }

  #announce(error: ScriptErrorEvent): ScriptErrorEvent {
    this.host.log.write({ level: "error", origin: "host", text: error.message, error });
    this.host.onScriptError?.(error);
    return error;
  }

  async #publish(error: ScriptErrorEvent): Promise<void> {
    if (this.isReporting) return;
    this.isReporting = true;
    await this.dispatch("script_error", encodeValue(error));
    this.isReporting = false;
  }

  #print({ level, text, bytes, truncated }: OutputLine): void {
    if (truncated)
      this.host.log.warn("one unit logged too much; the rest of its output is dropped");
    else this.host.log.write({ level, origin: "script", text: decodeText(bytes ?? text) });
  }
}
