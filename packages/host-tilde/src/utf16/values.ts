import { isRecord, Multiple, ScriptFunction, TidelockError, type Value } from "@tidelock/core";
import { decodeText, encodeText } from "./encoding.js";

/** Past what core lets cross, so this only ends a cycle. */
const MAX_DEPTH = 256;

/** A copy of the program's value with its text as the VM holds it. A byte becomes one unit. */
export function encodeValue(value: unknown, depth = 0): unknown {
  if (typeof value === "string") return encodeText(value);
  if (typeof value !== "object") return value;
  if (depth > MAX_DEPTH) {
    throw new TidelockError("INVALID_VALUE", "the value contains itself or is nested too deep");
  }
  const encode = (item: unknown): unknown => encodeValue(item, depth + 1);
  if (Array.isArray(value)) return value.map(encode);
  if (isRecord(value)) {
    // A spread keeps `__proto__` as an own key, which the assignment below then finds.
    const copy: Record<string, unknown> = { ...value };
    for (const key in copy) {
      if (encodeText(key) !== key) return encodeValue(new Map(Object.entries(value)), depth);
      copy[key] = encode(copy[key]);
    }
    return copy;
  }
  if (value instanceof Map) {
    return new Map([...value].map(([key, item]) => [encode(key), encode(item)]));
  }
  if (value instanceof Uint8Array) return Buffer.from(value).toString("latin1");
  return value instanceof Multiple ? new Multiple(value.values.map(encode)) : value;
}

/**
 * A script's value with its text as the program expects it. Tables are changed in place, since
 * they are fresh copies. `onFunction` sees each function in it.
 */
export function decodeValue(value: Value, onFunction?: (found: ScriptFunction) => void): Value {
  if (typeof value !== "object") return value;
  if (value instanceof Uint8Array) return decodeText(value);
  const decode = (item: Value): Value => decodeValue(item, onFunction);
  if (value instanceof ScriptFunction) onFunction?.(value);
  else if (Array.isArray(value)) value.forEach((item, i) => (value[i] = decode(item)));
  else if (isRecord(value)) for (const key in value) value[key] = decode(value[key]);
  else if (value instanceof Map) {
    const entries = [...value].map(([key, item]) => [decode(key), decode(item)] as const);
    const isNamed = entries.every(([key]) => typeof key === "string");
    return isNamed ? (Object.fromEntries(entries) as Value) : new Map(entries);
  }
  return value;
}
