import type { HostLink } from "./call.js";

const MAX_LENGTH = 256 * 1024;
const ENTRY_OVERHEAD = 64;

/** Saved data, with recent values kept on the thread. Nothing else writes an automation's data. */
export class DataCache {
  readonly #values = new Map<string, string | undefined>();
  #length = 0;

  constructor(private readonly link: HostLink) {}

  get(key: string): string | undefined {
    if (!this.#values.has(key)) this.#keep(key, this.link.ask("get", key));
    return this.#values.get(key);
  }

  /** Returns once the value is committed. */
  set(key: string, value: string | undefined): void {
    this.link.ask("set", key, value);
    this.#keep(key, value);
  }

  #keep(key: string, value: string | undefined): void {
    if (this.#length > MAX_LENGTH) {
      this.#values.clear();
      this.#length = 0;
    }
    this.#length += ENTRY_OVERHEAD + key.length + (value?.length ?? 0);
    this.#values.set(key, value);
  }
}
