/** A script string: text if it is UTF-8, otherwise its bytes. */
export type Text = string | Uint8Array;

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export function toBytes(text: Text): Uint8Array {
  return typeof text === "string" ? encoder.encode(text) : text;
}

/** A script string as a host value. The result never shares memory with `bytes`. */
export function fromBytes(bytes: Uint8Array): Text {
  const text = decoder.decode(bytes);
  // A fatal decoder would tell too, but by an exception, which costs a hundred times as much.
  const isExact = !text.includes("\ufffd") || isSame(encoder.encode(text), bytes);
  return isExact ? text : new Uint8Array(bytes);
}

function isSame(a: Uint8Array, b: Uint8Array): boolean {
  return a.length === b.length && a.every((byte, i) => byte === b[i]);
}

/** For display: bytes that are not UTF-8 become U+FFFD. */
export function toDisplayText(text: Text): string {
  return typeof text === "string" ? text : decoder.decode(text);
}
