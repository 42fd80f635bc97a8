import type { RunEntry } from "../store/run-log.js";
import type { Run } from "../thread/protocol.js";

const REFUSAL_DELAY_MS = 1_000;

/** Turns what happens to one automation into entries of its run log. */
export class Recorder {
  /** Counted and recorded together, as one entry each would push everything else out of the log. */
  readonly #refusals = new Map<string, { trigger: string; reason: string; count: number }>();
  #timer: NodeJS.Timeout | undefined;

  constructor(private readonly record: (entry: RunEntry) => void) {}

  run({ trigger, startedAt, ms, lines, error }: Run): void {
    const duration_us = Math.round(ms * 1000);
    this.record({ trigger, started_at: startedAt, duration_us, output: lines.join("\n"), error });
  }

  failure(trigger: string, error: string): void {
    this.record({ trigger, started_at: Date.now(), duration_us: 0, output: "", error });
  }

  refusal(trigger: string, reason: string): void {
    const key = `${trigger} ${reason}`;
    const earlier = this.#refusals.get(key);
    if (earlier) return void earlier.count++;
    this.failure(trigger, `refused: ${reason}`);
    this.#refusals.set(key, { trigger, reason, count: 0 });
    this.#timer ??= setTimeout(() => this.flush(), REFUSAL_DELAY_MS);
  }

  flush(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const counted = [...this.#refusals.values()].filter(({ count }) => count > 0);
    this.#refusals.clear();
    for (const { trigger, reason, count } of counted) {
      this.failure(trigger, `refused ${count} more: ${reason}`);
    }
  }
}
