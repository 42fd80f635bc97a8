import { createRequire } from "node:module";
import { Float, float, isRecord, type Value } from "@tidelock/core";
import type * as Jsonc from "jsonc-parser";
import { limits } from "../limits.js";

/** Each value takes Lua at least 16 bytes, so more than this could not be copied in. */
const MAX_VALUES = limits.memoryBytes / 16;

const require = createRequire(import.meta.url);
let jsonc: typeof Jsonc | undefined;

/** Compact JSON with sorted keys. `mapText` is applied to every string and key. */
export function encodeJson(value: Value, mapText = (text: string): string => text): string {
  const quote = (text: string): string => JSON.stringify(mapText(text));
  const encode = (item: Value): string => {
    if (item === undefined || item === null) return "null";
    if (typeof item === "string") return quote(item);
    if (typeof item === "number" || item instanceof Float) return encodeNumber(item);
    if (typeof item !== "object") return String(item);
    if (Array.isArray(item)) return `[${item.map(encode).join(",")}]`;
    if (item instanceof Map) return encode(listWithGaps(item));
    if (item instanceof Uint8Array) throw new Error("a string is not UTF-8");
    if (!isRecord(item)) throw new Error("a function cannot be written as JSON");
    const fields = sortBytewise(Object.keys(item)).map(
      (key) => `${quote(key)}:${encode(item[key])}`,
    );
    return `{${fields.join(",")}}`;
  };
  return encode(value);
}

function encodeNumber(value: number | Float): string {
  const number = Number(value);
  if (!Number.isFinite(number)) return "null";
  if (Object.is(number, -0)) return "-0.0";
  if (!Number.isInteger(number) || Number.isSafeInteger(value)) return String(number);
  return Math.abs(number) < 1e16 ? `${number}.0` : number.toExponential().replace("+", "");
}

/** A list such as `{ 1, nil, 3 }`, whose gaps become null. No other table of this kind is JSON. */
function listWithGaps(table: Map<Value, Value>): Value[] {
  const keys = [...table.keys()];
  const indexes = keys.filter((key): key is number => Number.isInteger(key) && Number(key) > 0);
  if (table.has(1) && indexes.length < keys.length) {
    throw new Error("a table cannot mix list items and named keys");
  }
  const length = indexes.reduce((a, b) => Math.max(a, b), 0);
  if (!table.has(1) || length > Math.max(10, 2 * keys.length)) {
    throw new Error("the keys of an object must be UTF-8 strings");
  }
  return Array.from({ length }, (_, i) => table.get(i + 1));
}

/** UTF-16 order is byte order, unless a key has a character past U+FFFF. */
function sortBytewise(keys: string[]): string[] {
  if (!keys.some((key) => /[\ud800-\udfff]/.test(key))) return keys.sort();
  return keys.sort((a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b)));
}

/** Unlike `JSON.parse`, this tells `1` from `1.0` and keeps 64-bit integers exact. */
export function decodeJson(text: string, integerBits: number): Value {
  // Loaded on first use, as most automations never need it.
  jsonc ??= require("jsonc-parser") as typeof Jsonc;
  const root: Value[] = [];
  const open: (Value[] | Record<string, Value>)[] = [root];
  let key = "";
  let count = 0;
  const add = (value: Value): void => {
    if (++count > MAX_VALUES) throw new Error("the text holds more values than fit in memory");
    const parent = open.at(-1)!;
    if (Array.isArray(parent)) parent.push(value);
    else parent[key] = value;
  };
  const begin = (table: (typeof open)[number]): void => {
    if (open.length > limits.jsonDepth) throw new Error("the text is nested more than 128 deep");
    add(table);
    open.push(table);
  };
  const visitor: Jsonc.JSONVisitor = {
    // Without a prototype, `__proto__` is an ordinary key.
    onObjectBegin: () => begin(Object.create(null) as Record<string, Value>),
    onArrayBegin: () => begin([]),
    onObjectEnd: () => open.pop(),
    onArrayEnd: () => open.pop(),
    onObjectProperty: (name) => (key = name),
    onLiteralValue(value: Value, offset, length) {
      const literal = typeof value === "number" && text.slice(offset, offset + length);
      add(literal ? decodeNumber(literal, integerBits) : value);
    },
    onError(code, _offset, _length, line, column) {
      const words = jsonc!.printParseErrorCode(code).replace(/\B[A-Z]/g, " $&");
      throw new Error(`${words.toLowerCase()} at line ${line + 1} column ${column + 1}`);
    },
  };
  jsonc.visit(text, visitor, { disallowComments: true });
  return root[0];
}

/** The decoded text, or `undefined` if it is not JSON. */
export function tryDecodeJson(text: string, integerBits: number): Value {
  try {
    return decodeJson(text, integerBits);
  } catch {
    return undefined;
  }
}

function decodeNumber(literal: string, integerBits: number): Value {
  const value = Number(literal);
  if (!Number.isFinite(value)) throw new Error("a number is out of range");
  if (/[.eE]/.test(literal)) return float(value);
  if (Number.isSafeInteger(value)) return value;
  const exact = BigInt(literal);
  return BigInt.asIntN(integerBits, exact) === exact ? exact : value;
}
