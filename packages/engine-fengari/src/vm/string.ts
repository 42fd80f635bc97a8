import { admitString, runningHeap, tick, tickBytes } from "./meter.js";
import { MAX_SLAB_STRING, Slab } from "./slab.js";

/** Few enough to pass as arguments. */
const BYTES_PER_PIECE = 4096;

/** A Lua string. It never changes, so states may share one. */
export class LuaString {
  /** The last census that counted it. */
  mark = 0;
  #key: string | undefined;
  #isAscii: boolean | undefined;
  #slab: Slab | undefined;

  constructor(
    public bytes: Uint8Array,
    slab?: Slab,
  ) {
    this.#slab = slab;
  }

  /** Call it once in each census that finds the string alive. */
  survive(census: number): void {
    this.mark = census;
    if (this.#slab === undefined || this.#slab.keeps(this.bytes.length, census)) return;
    this.bytes = this.bytes.slice();
    this.#slab = undefined;
  }

  /** The same for equal strings, and only for those. */
  get key(): string {
    return (this.#key ??= toLatin1(this.bytes));
  }

  get isAscii(): boolean {
    return (this.#isAscii ??= allAscii(this.bytes));
  }

  // Fengari's names for the bytes and their number.
  getstr(): Uint8Array {
    return this.bytes;
  }

  tsslen(): number {
    return this.bytes.length;
  }
}

/** A string on the running state's account. It takes `bytes` over. */
export function newString(bytes: Uint8Array): LuaString {
  admitString(bytes.length);
  return new LuaString(bytes);
}

/** A string on the running state's account, for the caller to fill in. */
export function blankString(length: number): LuaString {
  admitString(length);
  if (length > MAX_SLAB_STRING) return new LuaString(new Uint8Array(length));
  const heap = runningHeap();
  if (!heap.slab?.hasRoomFor(length)) heap.slab = new Slab();
  return new LuaString(heap.slab.take(length), heap.slab);
}

export function compareStrings({ bytes: a }: LuaString, { bytes: b }: LuaString): number {
  const shorter = Math.min(a.length, b.length);
  let i = 0;
  while (i < shorter && a[i] === b[i]) i++;
  tickBytes(i);
  return i < shorter ? a[i]! - b[i]! : a.length - b.length;
}

/** One character for each byte. */
export function toLatin1(bytes: Uint8Array): string {
  if (bytes.length <= BYTES_PER_PIECE) {
    tickBytes(bytes.length * 8);
    return Reflect.apply(String.fromCharCode, undefined, bytes) as string;
  }
  const pieces: string[] = [];
  for (let start = 0; start < bytes.length; start += BYTES_PER_PIECE) {
    pieces.push(toLatin1(bytes.subarray(start, start + BYTES_PER_PIECE)));
  }
  return pieces.join("");
}

/** The bytes of a text that is all ASCII. For short ones this is far quicker than an encoder. */
export function fromAscii(text: string): Uint8Array | undefined {
  tick();
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code > 0x7f) return undefined;
    bytes[i] = code;
  }
  return bytes;
}

function allAscii(bytes: Uint8Array): boolean {
  tickBytes(bytes.length);
  for (let i = 0; i < bytes.length; i++) if (bytes[i]! > 0x7f) return false;
  return true;
}
