/** The longest delay that `setTimeout` takes without firing at once. */
const MAX_DELAY_MS = 2 ** 31 - 1;

/** Fires once, or again and again. A slow run makes it skip turns, so they never pile up. */
export class Timer {
  readonly #periodMs: number;
  readonly #fire: () => void;
  #dueAt: number;
  #timeout: NodeJS.Timeout | undefined;

  constructor(seconds: number, fire: () => void) {
    this.#periodMs = Math.max(seconds * 1000, 1);
    this.#fire = fire;
    this.#dueAt = performance.now() + this.#periodMs;
    this.#wait(this.#periodMs);
  }

  /** Waits for the next turn that is still ahead. */
  repeat(): void {
    const now = performance.now();
    const turns = Math.max(Math.ceil((now - this.#dueAt) / this.#periodMs), 1);
    this.#dueAt += turns * this.#periodMs;
    this.#wait(this.#dueAt - now);
  }

  cancel(): void {
    clearTimeout(this.#timeout);
  }

  #wait(delayMs: number): void {
    this.#timeout =
      delayMs > MAX_DELAY_MS
        ? setTimeout(() => this.#wait(delayMs - MAX_DELAY_MS), MAX_DELAY_MS)
        : setTimeout(this.#fire, Math.ceil(delayMs));
  }
}
