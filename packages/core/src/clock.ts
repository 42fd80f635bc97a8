// Held here because Node defines the global as a getter, which costs more than reading the time.
const timeSource = performance;

/** The longest delay that `setTimeout` takes without firing at once. */
const MAX_TIMER_MS = 2 ** 31 - 1;

export function now(): number {
  return timeSource.now();
}

/** A unit's wall clock, which declared functions can pause. */
export class Clock {
  readonly #allowedMs: number;
  #startedAt = now();
  #pausedAt = 0;
  #paused = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #onExpiry: (() => void) | undefined;

  constructor(allowedMs: number) {
    this.#allowedMs = allowedMs;
  }

  get elapsedMs(): number {
    return (this.#paused ? this.#pausedAt : now()) - this.#startedAt;
  }

  get expired(): boolean {
    return this.elapsedMs >= this.#allowedMs;
  }

  set paused(paused: boolean) {
    if (paused === this.#paused) return;
    this.#paused = paused;
    if (paused) this.#pausedAt = now();
    else this.#startedAt += now() - this.#pausedAt;
    this.#schedule();
  }

  /** Only a unit that waits needs a timer; a running one reads the clock itself. */
  watch(onExpiry: () => void): void {
    this.#onExpiry = onExpiry;
    this.#schedule();
  }

  unwatch(): void {
    if (this.#onExpiry === undefined) return;
    this.#onExpiry = undefined;
    clearTimeout(this.#timer);
  }

  #schedule(): void {
    if (this.#onExpiry === undefined || this.#timer !== undefined) return;
    if (this.#paused || this.#allowedMs === Infinity) return;
    const delayMs = Math.min(Math.ceil(this.#allowedMs - this.elapsedMs), MAX_TIMER_MS);
    this.#timer = setTimeout(
      () => {
        this.#timer = undefined;
        if (this.expired) this.#onExpiry?.();
        else this.#schedule();
      },
      Math.max(delayMs, 0),
    );
  }
}
