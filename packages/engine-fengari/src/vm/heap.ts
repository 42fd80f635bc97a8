import type { Slab } from "./slab.js";

/** The share of the cap that is kept free, so that a stopped sandbox can still run a clean-up. */
const RESERVE = 1 / 16;

const MIN_BYTES_BETWEEN_CENSUSES = 2 ** 20;

/** Adds up the reachable values. An exact count is slower: it counts equal short strings once. */
export type Census = (exact: boolean) => number;

/**
 * One state's memory estimate. JavaScript never says what it has collected, so allocations are
 * charged as they happen, and a census finds out now and then how much of that is still alive.
 */
export class Heap {
  /** What the last census found, and every allocation since. */
  usedBytes = 0;
  nextCensusAt = Infinity;
  /** Where the next short concatenation goes. */
  slab: Slab | undefined;
  readonly #census: Census;
  #liveBytes = 0;
  #peakBytes = 0;
  #capBytes = Infinity;

  constructor(census: Census) {
    this.#census = census;
  }

  get peakBytes(): number {
    return Math.max(this.#peakBytes, this.usedBytes);
  }

  resetPeak(): void {
    this.#peakBytes = 0;
  }

  setCap(bytes: number): void {
    this.#capBytes = bytes;
    this.#scheduleCensus();
  }

  release(bytes: number): void {
    this.#peakBytes = this.peakBytes;
    this.usedBytes -= bytes;
  }

  /** Takes a census, and tells whether the live values and `wantedBytes` more fit the cap. */
  makeRoom(wantedBytes: number): boolean {
    const allowed = Math.min(this.#capBytes * (1 - RESERVE), this.#capBytes - wantedBytes);
    this.#peakBytes = this.peakBytes;
    let live = this.#census(false);
    if (live > allowed) live = this.#census(true);
    this.usedBytes = this.#liveBytes = live;
    this.#scheduleCensus();
    return live <= allowed;
  }

  // The heap may double between censuses, which keeps their cost in step with the allocations.
  #scheduleCensus(): void {
    const cap = this.#capBytes;
    const live = this.#liveBytes;
    const doubled = live + Math.max(live, MIN_BYTES_BETWEEN_CENSUSES);
    const nearCap = Math.max(cap * (1 - RESERVE), live + (cap * RESERVE) / 2);
    this.nextCensusAt = Math.min(doubled, nearCap, cap);
  }
}
