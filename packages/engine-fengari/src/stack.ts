import { toBytes } from "@tidelock/core/engine";
import { TValue, type NativeFunction, type Thread } from "./vm/fengari.js";
import { LuaString } from "./vm/string.js";
import { Table } from "./vm/table.js";
import { NATIVE_FUNCTION, STRING, TABLE } from "./vm/tags.js";

/** An argument of the running native function, counted from 1. */
export function argument(L: Thread, position: number): TValue | undefined {
  return L.stack[L.ci.funcOff + position];
}

/** The caller has made room. */
export function push(L: Thread, value: TValue): void {
  L.stack[L.top++] = value.copy();
}

export function newTable(L: Thread): Table {
  return new Table(L.l_G.id_counter++);
}

export function tableValue(table: Table): TValue {
  return new TValue(TABLE, table);
}

export function stringValue(string: LuaString): TValue {
  return new TValue(STRING, string);
}

export function nativeValue(native: NativeFunction): TValue {
  return new TValue(NATIVE_FUNCTION, native);
}

/** A string that all states share, and that none is charged for making. */
export function sharedString(text: string): LuaString {
  return new LuaString(toBytes(text));
}
