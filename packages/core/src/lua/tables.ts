import { setField, type Value } from "../values.js";

/**
 * The host value for a Lua table's entries: an array if the keys are 1 to n, an object if they are
 * all text, and otherwise a `Map`. An empty table is an object unless it is marked as a list.
 */
export function shapeTable(keys: Value[], values: Value[], markedAsList: boolean): Value {
  const count = keys.length;
  if (count === 0) return markedAsList ? [] : {};
  if (keys.every((key) => typeof key === "string")) {
    const record: Record<string, Value> = {};
    for (let i = 0; i < count; i++) setField(record, keys[i] as string, values[i]);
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
  return new Map(keys.map((key, i) => [key, values[i]]));
}
