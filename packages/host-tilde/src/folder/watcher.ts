import { statSync, type Stats } from "node:fs";
import { stat } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";

const POLL_MS = 250;
const SETTLE_MS = 50;
/** A script can ask for any number of modules that are not there. */
const MAX_MISSING_FILES = 1_000;
const MISSING = "";

/**
 * Watches the files that scripts were read from or looked for in. It polls, because change events
 * miss the targets of links and a folder that is swapped for another, as dotfile managers do both.
 */
export class Watcher {
  #stamps = new Map<string, string>();
  #missing = 0;
  #closed = false;

  /** Notes how a file is now; pass `file` if it is open. The first note of a load stands. */
  watch(path: string, file: Stats | undefined = tryStat(path)): void {
    if (this.#stamps.has(path) || (!file && this.#missing++ >= MAX_MISSING_FILES)) return;
    this.#stamps.set(path, stampOf(file));
  }

  forget(): void {
    this.#stamps = new Map();
    this.#missing = 0;
  }

  /** Calls `onChange` after each change until closed. It does not keep the process alive. */
  async run(onChange: () => Promise<void>): Promise<void> {
    while (!this.#closed) {
      await sleep(POLL_MS, undefined, { ref: false });
      const stamps = this.#stamps;
      const paths = [...stamps.keys()];
      let seen = await readStamps(paths);
      if (paths.every((path, i) => stamps.get(path) === seen[i])) continue;
      // An editor saves in steps, between which the file is empty or gone.
      const before = seen.join();
      await sleep(SETTLE_MS, undefined, { ref: false });
      seen = await readStamps(paths);
      if (seen.join() === before && stamps === this.#stamps && !this.#closed) await onChange();
    }
  }

  close(): void {
    this.#closed = true;
  }
}

function stampOf(file: Stats | undefined): string {
  return file ? `${file.ino}:${file.size}:${file.mtimeMs}:${file.ctimeMs}` : MISSING;
}

function readStamps(paths: readonly string[]): Promise<string[]> {
  return Promise.all(paths.map((path) => stat(path).then(stampOf, () => MISSING)));
}

function tryStat(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}
