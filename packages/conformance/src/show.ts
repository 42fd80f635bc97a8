import { Float, isRecord } from "@tidelock/core";

const MAX_TEXT = 300;
const MAX_ITEMS = 20;
const MAX_DEPTH = 6;

/** An expectation that says for itself what it accepts. */
export class Described {
  constructor(readonly description: string) {}
}

/** A value on one line, cut short: what a broken engine returns can be of any size or shape. */
export function show(value: unknown, depth = 0): string {
  if (typeof value === "string") return quote(value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "object" || value === null) {
    return Object.is(value, -0) ? "-0" : String(value);
  }
  if (value instanceof Described) return value.description;
  if (value instanceof RegExp || value instanceof Error) return String(value);
  if (value instanceof Float) return `float(${Number(value)})`;
  if (depth >= MAX_DEPTH) return "…";

  const inner = (item: unknown): string => show(item, depth + 1);
  if (value instanceof Uint8Array) return `bytes(${list(value, hex, " ")})`;
  if (Array.isArray(value)) return `[${list(value, inner)}]`;
  if (value instanceof Map) {
    return `Map(${list(value, ([key, item]) => `${inner(key)} => ${inner(item)}`)})`;
  }
  const fields = list(Object.entries(value), ([key, item]) => `${key}: ${inner(item)}`);
  if (isRecord(value)) return fields === "" ? "{}" : `{ ${fields} }`;
  return `${value.constructor?.name}(${fields})`;
}

function quote(text: string): string {
  if (text.length <= MAX_TEXT) return JSON.stringify(text);
  return `${JSON.stringify(text.slice(0, MAX_TEXT))}… (${text.length} characters)`;
}

function hex(byte: number): string {
  return byte.toString(16).padStart(2, "0");
}

function list<T>(items: Iterable<T>, showItem: (item: T) => string, separator = ", "): string {
  const shown: string[] = [];
  let length = 0;
  for (const item of items) {
    const isFull = shown.length === MAX_ITEMS || length > 3 * MAX_TEXT;
    shown.push(isFull ? "…" : showItem(item));
    if (isFull) break;
    length += shown.at(-1)!.length;
  }
  return shown.join(separator);
}
