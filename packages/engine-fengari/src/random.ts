/** One state's generator for `math.random`: xoshiro128**. */
export class Random {
  /** Most scripts draw no number, so the seed is drawn with the first. */
  #state: Uint32Array | undefined;

  seed(value: number): void {
    const [low = 0, high = 0] = new Uint32Array(Float64Array.of(value).buffer);
    const state = (this.#state = Uint32Array.of(low, high, 0xff, 0));
    // Similar seeds give similar first numbers.
    for (let i = 0; i < 32; i++) nextWord(state);
  }

  /** A number from 0 up to 1, with 53 random bits. */
  next(): number {
    const state = (this.#state ??= crypto.getRandomValues(new Uint32Array(4)));
    return ((nextWord(state) >>> 5) * 2 ** 26 + (nextWord(state) >>> 6)) / 2 ** 53;
  }
}

function nextWord(state: Uint32Array): number {
  const word = Math.imul(rotate(Math.imul(state[1]!, 5), 7), 9);
  const shifted = state[1]! << 9;
  state[2]! ^= state[0]!;
  state[3]! ^= state[1]!;
  state[1]! ^= state[2]!;
  state[0]! ^= state[3]!;
  state[2]! ^= shifted;
  state[3] = rotate(state[3]!, 11);
  return word;
}

function rotate(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}
