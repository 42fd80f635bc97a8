declare const Buffer: { from(text: string, encoding: "base64"): Uint8Array<ArrayBuffer> };

/** Takes the place of `base64.ts` in Node, where it saves a command milliseconds of start-up. */
export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  return Buffer.from(text, "base64");
}
