const SLAB_BYTES = 4096;

/** Up to this length, a buffer of its own would cost a string more than its bytes do. */
export const MAX_SLAB_STRING = 512;

/** One buffer that holds the bytes of several short strings. */
export class Slab {
  readonly #buffer = new ArrayBuffer(SLAB_BYTES);
  #usedBytes = 0;
  #liveBytes = SLAB_BYTES;
  #census = 0;
  #isSparse = false;

  hasRoomFor(length: number): boolean {
    return this.#usedBytes + length <= SLAB_BYTES;
  }

  take(length: number): Uint8Array {
    this.#usedBytes += length;
    return new Uint8Array(this.#buffer, this.#usedBytes - length, length);
  }

  /**
   * Counts a string that a census has found alive. Gives false if the census before found the slab
   * mostly dead: the string should then move out, or a few would keep much memory, uncounted.
   */
  keeps(length: number, census: number): boolean {
    if (census !== this.#census) {
      this.#isSparse = this.#liveBytes < SLAB_BYTES / 2;
      this.#liveBytes = 0;
      this.#census = census;
    }
    if (!this.#isSparse) this.#liveBytes += length;
    return !this.#isSparse;
  }
}
