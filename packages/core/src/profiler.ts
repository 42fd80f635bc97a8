import type { Profile } from "./result.js";

/** Collects one unit's budget profile. */
export class Profiler {
  readonly #lines = new Map<string, Profile["lines"][number]>();
  readonly #hostFunctions = new Map<string, Profile["hostFunctions"][number]>();

  /** The running total of a line. An engine may keep it and add to its `instructions`. */
  line(file: string, line: number): { instructions: number } {
    const key = `${line}:${file}`;
    let total = this.#lines.get(key);
    if (total === undefined) this.#lines.set(key, (total = { file, line, instructions: 0 }));
    return total;
  }

  hostFunction(name: string): { calls: number; elapsedMs: number } {
    let total = this.#hostFunctions.get(name);
    if (total === undefined) {
      this.#hostFunctions.set(name, (total = { name, calls: 0, elapsedMs: 0 }));
    }
    return total;
  }

  report(): Profile {
    return {
      lines: [...this.#lines.values()].sort((a, b) => b.instructions - a.instructions),
      hostFunctions: [...this.#hostFunctions.values()]
        .map((total) => ({ ...total }))
        .sort((a, b) => b.elapsedMs - a.elapsedMs),
    };
  }
}
