import type { Text } from "@tidelock/core";
import { encodeText } from "./encoding.js";

const mayEscapeBeyondAscii = /\\(?:x[89a-fA-F]|u\{|[12]\d\d)/;

// Outside comments and long brackets a backslash can only be an escape. Quotes are matched so that
// a `--` or `[[` between them starts nothing.
const token = /(?:--)?\[(=*)\[|--|["']|\\(?:x([\da-fA-F]{2})|u\{([\da-fA-F]+)\}|(\d{1,3})|[^])/g;
const lineEnd = /[\n\r]|$/g;

/**
 * Lua source as the VM must read it. An escape such as `\233` or `\u{1F600}` would give bytes, so
 * it is replaced by the character that it names.
 */
export function encodeSource(source: string): Text {
  return encodeText(mayEscapeBeyondAscii.test(source) ? spellOutEscapes(source) : source);
}

function spellOutEscapes(source: string): string {
  let result = "";
  let copiedTo = 0;
  let quote: string | undefined;
  token.lastIndex = 0;
  for (let found; (found = token.exec(source));) {
    const [text, level, hex, braced, decimal] = found;
    if (text === '"' || text === "'") {
      quote = quote === text ? undefined : (quote ?? text);
    } else if (quote !== undefined) {
      const code = decimal ? Number(decimal) : parseInt(hex ?? braced ?? "0", 16);
      if (code < 0x80 || code > (decimal ? 0xff : 0x10ffff)) continue;
      result += source.slice(copiedTo, found.index) + String.fromCodePoint(code);
      copiedTo = token.lastIndex;
    } else if (level !== undefined) {
      const closer = source.indexOf(`]${level}]`, token.lastIndex);
      if (closer < 0) break;
      token.lastIndex = closer;
    } else if (text === "--") {
      lineEnd.lastIndex = token.lastIndex;
      token.lastIndex = lineEnd.exec(source)!.index;
    }
  }
  return result + source.slice(copiedTo);
}
