import { toBytes, type Text } from "./text.js";

/** A script, as text or as the bytes of its file. */
export type Source = Text;

/** A script ready for an engine. */
export interface Chunk {
  /** The file name that errors show. */
  readonly name: string;
  /** Without a byte order mark or a `#!` line; line numbers are unchanged. */
  readonly bytes: Uint8Array;
}

/** The name of a host's prelude. Errors are never located in it, but in the script that called it. */
export const hostChunkName = "[host]";

const NEWLINE = 0x0a;
const RETURN = 0x0d;
const HASH = 0x23;

/** The chunk, or the reason why the source is refused. */
export function toChunk(name: string, source: Source, maxBytes: number): Chunk | string {
  // A string's length never exceeds its size in bytes, so a huge one is refused unencoded.
  let bytes = source.length > maxBytes ? undefined : toBytes(source);
  if (bytes === undefined || bytes.length > maxBytes) {
    return `the source is larger than the limit of ${maxBytes} bytes`;
  }
  if ((bytes[0] === 0xff && bytes[1] === 0xfe) || (bytes[0] === 0xfe && bytes[1] === 0xff)) {
    return "the source is UTF-16; save it as UTF-8";
  }
  if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) bytes = bytes.subarray(3);
  if (bytes[0] === HASH) {
    const lineEnd = bytes.findIndex((byte) => byte === NEWLINE || byte === RETURN);
    bytes = bytes.subarray(lineEnd < 0 ? bytes.length : lineEnd);
  }
  return { name, bytes };
}
