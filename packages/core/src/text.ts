/** A script string: text if it is UTF-8, otherwise its bytes. */
export type Text = string | Uint8Array;

const encoder = new TextEncoder();
const strictDecoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
const lossyDecoder = new TextDecoder("utf-8", { ignoreBOM: true });

export function toBytes(text: Text): Uint8Array {
  return typeof text === "string" ? encoder.encode(text) : text;
}

/** A script string as a host value. The result never shares memory with `bytes`. */
export function fromBytes(bytes: Uint8Array): Text {
  try {
    return strictDecoder.decode(bytes);
  } catch {
    return new Uint8Array(bytes);
  }
}

/** For display: bytes that are not UTF-8 become U+FFFD. */
export function toDisplayText(text: Text): string {
  return typeof text === "string" ? text : lossyDecoder.decode(text);
}
