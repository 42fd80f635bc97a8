import type { CopyOut } from "../engine/copy-out.js";
import { ValueError } from "../engine/value-error.js";
import { Float, setField, type Value } from "../values.js";

/**
 * The host value for a Lua table's entries: an array if the keys are 1 to n, an object if they are
 * all text, and otherwise a `Map`. An empty table is an object unless it is marked as a list.
 */
export function shapeTable(
  keys: Value[],
  values: Value[],
  markedAsList: boolean,
  copy: Pick<CopyOut<never>, "step">,
): Value {
  const count = keys.length;
  if (count === 0) return markedAsList ? [] : {};
  if (keys.every((key) => typeof key === "string")) {
    const record: Record<string, Value> = {};
    for (let i = 0; i < count; i++) {
      copy.step();
      setField(record, keys[i] as string, values[i]);
    }
    return record;
  }
  // Keys are distinct, so n of them between 1 and n leave no gap.
  const isIndex = (key: Value): boolean =>
    Number.isInteger(key) && (key as number) >= 1 && (key as number) <= count;
  if (keys.every(isIndex)) {
    const list = values.slice();
    for (let i = 0; i < count; i++) list[(keys[i] as number) - 1] = values[i];
    return list;
  }
  const map = new Map<Value, Value>();
  for (let i = 0; i < count; i++) {
    copy.step();
    map.set(keys[i], values[i]);
  }
  return map;
}

/** Throws a `ValueError` for a key of a host `Map` that no Lua table can have. */
export function checkKey(key: unknown): void {
  if (key === undefined || Number.isNaN(key instanceof Float ? key.valueOf() : key)) {
    throw new ValueError(`${key} cannot be the key of a Lua table`);
  }
}

/** For two host keys, such as `1` and `1n`, of which Lua would keep only one. */
export function duplicateKey(): ValueError {
  return new ValueError("two keys of a table are one and the same in Lua");
}
