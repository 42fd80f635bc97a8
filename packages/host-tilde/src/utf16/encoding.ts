import type { Text } from "@tidelock/core";

// In the VM, each UTF-16 unit is one sequence of one to three bytes (CESU-8). That is UTF-8 but for
// surrogates, and it lets the VM's own `..`, `==`, `<` and table keys treat two halves of an emoji
// exactly as a UTF-16 Lua does.

const surrogate = /[\ud800-\udfff]/;

/** Text as the VM holds it. */
export function encodeText(text: string): Text {
  if (!surrogate.test(text)) return text;
  const bytes = Buffer.allocUnsafe(text.length * 3);
  let size = 0;
  for (let i = 0; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    if (unit < 0x80) {
      bytes[size++] = unit;
      continue;
    }
    if (unit < 0x800) {
      bytes[size++] = 0xc0 | (unit >> 6);
    } else {
      bytes[size++] = 0xe0 | (unit >> 12);
      bytes[size++] = 0x80 | ((unit >> 6) & 0x3f);
    }
    bytes[size++] = 0x80 | (unit & 0x3f);
  }
  return bytes.subarray(0, size);
}

/** The text that the VM's bytes stand for. A byte outside any sequence is a unit of its own. */
export function decodeText(text: Text): string {
  if (typeof text === "string") return text;
  const units = Buffer.allocUnsafe(text.length * 2);
  let size = 0;
  const add = (unit: number): void => {
    units[size++] = unit;
    units[size++] = unit >> 8;
  };
  for (let at = 0; at < text.length;) {
    const following = continuationBytes(text, at);
    let code = text[at++]!;
    if (following > 0) code &= 0x3f >> following;
    for (let i = 0; i < following; i++) code = (code << 6) | (text[at++]! & 0x3f);
    // Four bytes come only from the message of a host's exception, which core writes as UTF-8.
    if (code > 0xffff) add(0xd7c0 + (code >> 10));
    add(code > 0xffff ? 0xdc00 | (code & 0x3ff) : code);
  }
  return units.toString("utf16le", 0, size);
}

function continuationBytes(bytes: Uint8Array, at: number): number {
  const lead = bytes[at]!;
  if (lead < 0xc2 || lead > 0xf4) return 0;
  const count = lead < 0xe0 ? 1 : lead < 0xf0 ? 2 : 3;
  for (let i = 1; i <= count; i++) if (((bytes[at + i] ?? 0) & 0xc0) !== 0x80) return 0;
  return count;
}
