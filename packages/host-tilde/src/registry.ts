import type { Sandbox, ScriptFunction } from "@tidelock/core";
import { isLent } from "./program-api.js";

/** The most handlers, commands, keys, timers and queued jobs that scripts may have, each. */
export const MAX_ENTRIES = 10_000;

/** Counts who needs each of a sandbox's functions, and lets the VM collect those no one does. */
export class Holds {
  readonly #sandbox: Pick<Sandbox, "release">;
  readonly #counts = new Map<ScriptFunction, number>();

  constructor(sandbox: Pick<Sandbox, "release">) {
    this.#sandbox = sandbox;
  }

  add(callback: ScriptFunction): void {
    this.#counts.set(callback, (this.#counts.get(callback) ?? 0) + 1);
  }

  remove(callback: ScriptFunction): void {
    const left = this.#counts.get(callback)! - 1;
    if (left > 0) return void this.#counts.set(callback, left);
    this.#counts.delete(callback);
    if (!isLent(callback)) this.#sandbox.release(callback);
  }
}

interface Entry {
  /** A function, or the name of a command. */
  readonly action: ScriptFunction | string;
}

/** A bounded table of what scripts have registered. Entries keep their functions alive. */
export class Registry<Key, E extends Entry> {
  readonly #plural: string;
  readonly #holds: Holds;
  readonly #entries = new Map<Key, E>();

  constructor(plural: string, holds: Holds) {
    this.#plural = plural;
    this.#holds = holds;
  }

  get entries(): ReadonlyMap<Key, E> {
    return this.#entries;
  }

  /** Replaces any entry under the same key. Throws, for the script to see, if there is no room. */
  set(key: Key, entry: E): void {
    if (this.#entries.size >= MAX_ENTRIES && !this.#entries.has(key)) {
      throw new Error(`scripts cannot have more than ${MAX_ENTRIES} ${this.#plural}`);
    }
    if (typeof entry.action !== "string") this.#holds.add(entry.action);
    this.delete(key);
    this.#entries.set(key, entry);
  }

  delete(key: Key): E | undefined {
    const entry = this.#entries.get(key);
    if (entry === undefined) return undefined;
    this.#entries.delete(key);
    if (typeof entry.action !== "string") this.#holds.remove(entry.action);
    return entry;
  }
}
