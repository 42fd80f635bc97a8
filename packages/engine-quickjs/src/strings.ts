// QuickJS stores a string as Latin-1 or as UTF-16, and a long concatenation as a tree of them.
import type { Heap } from "./heap.js";
import { JSString, JSStringRope, Tag } from "./layout.js";
import type { Vm } from "./vm.js";

/** Up to this length, a loop is quicker than a call into the host's codecs. */
const SHORT = 12;
const SHORT_TO_WRITE = 64;
const CHARACTERS_PER_CALL = 4096;

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const pastAscii = /[\x80-\uffff]/;
const pastLatin1 = /[\u0100-\uffff]/;

/** The size of the string or rope at an address. */
export function textBytes(heap: Heap, address: number): number {
  const pointer = heap.word(address);
  const length = heap.word(pointer + JSString.length);
  const isRope = heap.tag(address) === Tag.rope;
  const isWide = isRope ? heap.bytes[pointer + JSStringRope.isWide] : length < 0;
  return (length & 0x7fffffff) * (isWide ? 2 : 1);
}

/** The start of the string at an address, or `undefined` for any other value. */
export function textAt(heap: Heap, address: number, maxLength = Infinity): string | undefined {
  const tag = heap.tag(address);
  if (tag === Tag.string) return flatText(heap, heap.word(address), maxLength);
  if (tag !== Tag.rope) return undefined;
  const rope = heap.word(address);
  const left = textAt(heap, rope + JSStringRope.left, maxLength)!;
  if (left.length >= maxLength) return left;
  return left + textAt(heap, rope + JSStringRope.right, maxLength - left.length)!;
}

export function flatText(heap: Heap, string: number, maxLength = Infinity): string {
  const header = heap.word(string + JSString.length);
  const length = Math.min(header & 0x7fffffff, maxLength);
  const start = string + JSString.characters;
  if (header < 0) return fromCodes(heap.halves, start >> 1, length);
  if (length > SHORT) {
    const text = decoder.decode(heap.bytes.subarray(start, start + length));
    // As UTF-8, a byte past ASCII either shortens the text or is replaced.
    if (text.length === length && !text.includes("\ufffd")) return text;
  }
  return fromCodes(heap.bytes, start, length);
}

/** Unlike a decoder, this keeps lone surrogates. */
function fromCodes(codes: Uint8Array | Uint16Array, start: number, length: number): string {
  const end = start + length;
  let text = "";
  if (length <= SHORT) {
    for (let i = start; i < end; i++) text += String.fromCharCode(codes[i]!);
    return text;
  }
  for (let i = start; i < end; i += CHARACTERS_PER_CALL) {
    const part = codes.subarray(i, Math.min(i + CHARACTERS_PER_CALL, end));
    text += Reflect.apply(String.fromCharCode, undefined, part) as string;
  }
  return text;
}

/** Gives 0 if the VM refuses it. */
export function newString(vm: Vm, text: string): number {
  const { length } = text;
  const isWide = pastLatin1.test(text);
  const string = vm.exports.newString(length, isWide ? 1 : 0);
  if (string === 0) return 0;
  const start = string + JSString.characters;
  const { bytes, halves } = vm.heap;
  if (isWide) {
    for (let i = 0; i < length; i++) halves[(start >> 1) + i] = text.charCodeAt(i);
    return string;
  }
  if (length > SHORT_TO_WRITE && !pastAscii.test(text)) {
    encoder.encodeInto(text, bytes.subarray(start, start + length));
  } else {
    for (let i = 0; i < length; i++) bytes[start + i] = text.charCodeAt(i);
  }
  bytes[start + length] = 0;
  return string;
}
