import { setImmediate } from "node:timers/promises";

/** How long units may follow one another before the program's event loop gets a turn. */
const SLICE_MS = 5;

const clock = performance;

/** Runs tasks one at a time, in the order of their arrival. */
export class Scheduler {
  /** The tasks that are queued or running. */
  pending = 0;
  #last: Promise<unknown> = Promise.resolve();
  #sliceEndsAt = 0;
  readonly #finished = (): void => void this.pending--;

  /** The result is the caller's to handle: left alone, a rejection is reported as unhandled. */
  enqueue<T>(task: () => Promise<T>): Promise<T> {
    if (this.pending++ === 0) this.#sliceEndsAt = clock.now() + SLICE_MS;
    const result = this.#last.then(() => (this.isTurnDue ? this.giveTurn().then(task) : task()));
    this.#last = result.then(this.#finished, this.#finished);
    return result.then();
  }

  get isTurnDue(): boolean {
    return clock.now() > this.#sliceEndsAt;
  }

  /** Lets the program's timers and I/O run, which a chain of promises alone never does. */
  async giveTurn(): Promise<void> {
    await setImmediate();
    this.#sliceEndsAt = clock.now() + SLICE_MS;
  }

  async idle(): Promise<void> {
    while (this.pending > 0) await this.#last;
  }
}
