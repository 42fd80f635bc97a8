import { limits } from "../limits.js";
import type { Database } from "./database.js";

/** One entry of an automation's run log, with Sideporch's field names. */
export interface RunEntry {
  /** `load`, an event's name, `timer`, `cron`, `webhook`, `command`, `action` or `run`. */
  readonly trigger: string;
  /** Unix milliseconds. */
  readonly started_at: number;
  readonly duration_us: number;
  /** The log's lines, joined by newlines. */
  readonly output: string;
  readonly error: string | null;
}

interface Unwritten {
  readonly entries: RunEntry[];
  /** `null` clears the stored error, and `undefined` leaves it. */
  lastError?: string | null;
}

const WRITE_DELAY_MS = 200;
/** Keeps one commit from holding up the thread that also routes events. */
const ENTRIES_PER_COMMIT = 200;

/** Run entries, written in batches shortly after they happen. Reads include the unwritten ones. */
export class RunLog {
  readonly #unwritten = new Map<number, Unwritten>();
  #timer: NodeJS.Timeout | undefined;

  constructor(private readonly db: Database) {}

  add(scriptId: number, entry: RunEntry, setsLastError: boolean): void {
    const unwritten = this.#unwrittenOf(scriptId);
    if (unwritten.entries.push(entry) > limits.runsKept) unwritten.entries.shift();
    if (setsLastError && entry.error !== null) unwritten.lastError = entry.error;
  }

  clearError(scriptId: number): void {
    this.#unwrittenOf(scriptId).lastError = null;
  }

  unwrittenError(scriptId: number): string | null | undefined {
    return this.#unwritten.get(scriptId)?.lastError;
  }

  newest(scriptId: number): RunEntry[] {
    const sql = "SELECT entry FROM runs WHERE script_id = ? ORDER BY id DESC";
    const unwritten = this.#unwritten.get(scriptId)?.entries.toReversed() ?? [];
    return [...unwritten, ...this.db.all<RunEntry>(sql, scriptId)].slice(0, limits.runsKept);
  }

  /** Writes what has been added so far. */
  async flush(): Promise<void> {
    const waiting = [...this.#unwritten.keys()];
    while (waiting.length > 0) {
      const taken = new Map<number, Unwritten>();
      try {
        await this.db.write(() => this.#writeSome(waiting, taken));
      } catch (error) {
        for (const [scriptId, unwritten] of taken) this.#unwritten.set(scriptId, unwritten);
        throw error;
      }
    }
  }

  async close(): Promise<void> {
    clearTimeout(this.#timer);
    await this.flush();
  }

  #unwrittenOf(scriptId: number): Unwritten {
    this.#timer ??= setTimeout(() => void this.#flushInBackground(), WRITE_DELAY_MS);
    let unwritten = this.#unwritten.get(scriptId);
    if (!unwritten) this.#unwritten.set(scriptId, (unwritten = { entries: [] }));
    return unwritten;
  }

  async #flushInBackground(): Promise<void> {
    // Entries that cannot be written now stay readable, and the next round tries again.
    await this.flush().catch(() => {});
    this.#timer = undefined;
    const [scriptId] = this.#unwritten.keys();
    if (scriptId !== undefined && !this.db.closed) this.#unwrittenOf(scriptId);
  }

  #writeSome(waiting: number[], taken: Map<number, Unwritten>): void {
    for (let count = 0; count < ENTRIES_PER_COMMIT && waiting.length > 0;) {
      const scriptId = waiting.pop()!;
      const unwritten = this.#unwritten.get(scriptId);
      if (!unwritten) continue;
      this.#unwritten.delete(scriptId);
      taken.set(scriptId, unwritten);
      count += unwritten.entries.length;
      this.#write(scriptId, unwritten);
    }
  }

  #write(scriptId: number, { entries, lastError }: Unwritten): void {
    // The join drops the entries of a script that has been deleted since.
    this.db.run(
      `INSERT INTO runs (script_id, entry) SELECT scripts.id, entry.value
        FROM scripts, json_each(?2) AS entry WHERE scripts.id = ?1 ORDER BY entry.key`,
      scriptId,
      JSON.stringify(entries),
    );
    this.db.run(
      `DELETE FROM runs WHERE script_id = ?1 AND id <=
        (SELECT id FROM runs WHERE script_id = ?1 ORDER BY id DESC LIMIT 1 OFFSET ?2)`,
      scriptId,
      limits.runsKept,
    );
    if (lastError === undefined) return;
    this.db.run("UPDATE scripts SET last_error = ? WHERE id = ?", lastError, scriptId);
  }
}
