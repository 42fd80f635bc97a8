import { brand } from "./brand.js";

/**
 * What crosses between host and script, always by copy.
 *
 * | Host | Lua |
 * | --- | --- |
 * | `undefined` | `nil` |
 * | `null` | a truthy sentinel for JSON null |
 * | whole `number`, or `bigint` past 2^53 | integer |
 * | other `number`, or {@link Float} | float |
 * | `string`, or `Uint8Array` if it is not UTF-8 | string |
 * | array, plain object, or `Map` for any other keys | table |
 * | {@link ScriptFunction} | function |
 */
export type Value =
  | undefined
  | null
  | boolean
  | number
  | bigint
  | Float
  | string
  | Uint8Array
  | ScriptFunction
  | Value[]
  | Map<Value, Value>
  | { [key: string]: Value };

/**
 * A float whose value is whole, such as Lua's `3.0`, which a plain number would turn into the
 * integer `3`. It works as a number in arithmetic and JSON; `Number(value)` unwraps it.
 */
export class Float extends Number {
  static {
    brand(this, "Float");
  }

  // Makes the type nominal: without it every number would pass for a Float.
  declare private readonly brand: never;
}

/** `value` in the form that reaches a script as a float. */
export function float(value: number): number | Float {
  return readsAsInteger(value) ? new Float(value) : value;
}

/** Whether a plain number reaches a script as an integer. No integer is negative zero. */
export function readsAsInteger(value: number): boolean {
  return Number.isSafeInteger(value) && (value !== 0 || 1 / value > 0);
}

/**
 * A function that lives in a sandbox; run it with `sandbox.call`. The same function always gives
 * the same handle. It is kept alive until the handle is collected or passed to `sandbox.release`.
 */
export class ScriptFunction {
  static {
    brand(this, "ScriptFunction");
  }

  declare private readonly brand: never;
}

/** Several return values of one host function. */
export class Multiple<Values extends readonly unknown[] = readonly unknown[]> {
  static {
    brand(this, "Multiple");
  }

  constructor(readonly values: Values) {}
}

/** Return this from a host function to give Lua several values. JavaScript gets an array. */
export function multiple<Values extends unknown[]>(...values: Values): Multiple<Values> {
  return new Multiple(values);
}

/** Whether a value is a table with text keys only. */
export function isRecord(value: unknown): value is Record<string, Value> {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

/** Sets an own property, also for `__proto__`, which an assignment would treat as special. */
export function setField<T>(record: Record<string, T>, key: string, value: T): void {
  if (key !== "__proto__") record[key] = value;
  else Object.defineProperty(record, key, { value, ...ordinaryProperty });
}

const ordinaryProperty = { enumerable: true, writable: true, configurable: true };
