import { Float, ScriptFunction, type Value } from "@tidelock/core";
import { decodeText } from "./encoding.js";

// The string library's own coercions and messages, so that a script cannot tell which path it took.

function badArgument(name: string, position: number, problem: string): Error {
  return new Error(`bad argument #${position} to '${name}' (${problem})`);
}

function typeName(value: Value): string {
  if (value === undefined) return "nil";
  if (value === null) return "userdata";
  if (value instanceof Uint8Array) return "string";
  if (value instanceof ScriptFunction) return "function";
  return typeof value === "object" ? "table" : typeof value;
}

/** The prelude has already turned a number into text, which only Lua can do as Lua does. */
export function textArgument(name: string, position: number, value: Value): string {
  if (typeof value === "string" || value instanceof Uint8Array) return decodeText(value);
  throw badArgument(name, position, `string expected, got ${typeName(value)}`);
}

export function integerArgument(name: string, position: number, value: Value): number {
  const isNumber = typeof value === "number" || typeof value === "bigint" || value instanceof Float;
  const isNumeral = typeof value === "string" && value.trim() !== "" && !Number.isNaN(+value);
  if (!isNumber && !isNumeral) {
    throw badArgument(name, position, `number expected, got ${typeName(value)}`);
  }
  const number = Number(value);
  if (Number.isInteger(number)) return number;
  throw badArgument(name, position, "number has no integer representation");
}

/** The offset of a range's first unit, from a position that may count from the end. */
export function startOffset(position: number, length: number): number {
  return position > 0 ? position - 1 : position === 0 ? 0 : Math.max(length + position, 0);
}

/** The offset just after a range's last unit. */
export function endOffset(position: number, length: number): number {
  return position >= 0 ? Math.min(position, length) : Math.max(length + position + 1, 0);
}
