import { Float, isRecord, ScriptFunction } from "@tidelock/core";
import { CopyIn, readsAsInteger, toBytes, ValueError } from "@tidelock/core/engine";
import { checkKey, duplicateKey } from "@tidelock/core/lua";
import type { Machine } from "./machine.js";
import { newTable, stringValue, tableValue } from "./stack.js";
import { lua_checkstack, TValue, type Thread } from "./vm/fengari.js";
import { admitString, tick } from "./vm/meter.js";
import { fromAscii, LuaString, newString } from "./vm/string.js";
import type { Table } from "./vm/table.js";
import * as tag from "./vm/tags.js";

export const INTEGER_BITS = 32;

const MAX_SHORT_TEXT = 64;

/** Pushes copies of host values. Throws a `ValueError` for one that cannot cross. */
export function pushValues(L: Thread, values: readonly unknown[]): void {
  if (!lua_checkstack(L, values.length)) throw new ValueError("too many values for Lua's stack");
  const copy = new Writer(L);
  try {
    for (const value of values) {
      const cell = copy.value(value);
      L.stack[L.top++] = cell;
    }
  } finally {
    copy.finish();
  }
}

class Writer {
  readonly #L: Thread;
  readonly #machine: Machine;
  #tables: CopyIn<Table> | undefined;
  #keys: Map<string, TValue> | undefined;

  constructor(L: Thread) {
    this.#L = L;
    this.#machine = L.l_G.machine;
  }

  /** A new cell that holds the value. */
  value(value: unknown): TValue {
    tick();
    switch (typeof value) {
      case "undefined":
        return new TValue(tag.NIL, null);
      case "boolean":
        return new TValue(tag.BOOLEAN, value);
      case "number":
        return numberValue(value);
      case "bigint":
        if (readsAsInteger(Number(value))) return numberValue(Number(value));
        throw ValueError.integerRange(value, INTEGER_BITS);
      case "string":
        return stringValue(this.#string(value));
      case "object":
        return value === null ? new TValue(tag.LIGHT_USERDATA, null) : this.#object(value);
      default:
        throw ValueError.unsupported(value);
    }
  }

  finish(): void {
    if (this.#tables !== undefined) this.#machine.arriving.length = 0;
  }

  #string(text: string): LuaString {
    // A text has at least as many bytes as characters, so a huge one is refused unencoded.
    if (text.length > this.#machine.meter.maxStringBytes) this.#machine.meter.stop("string");
    return newString((text.length <= MAX_SHORT_TEXT && fromAscii(text)) || toBytes(text));
  }

  #key(text: string): TValue {
    let key = (this.#keys ??= new Map()).get(text);
    if (key === undefined) this.#keys.set(text, (key = stringValue(this.#string(text))));
    return key;
  }

  #object(value: object): TValue {
    if (Array.isArray(value) || isRecord(value) || value instanceof Map) {
      return tableValue(this.#table(value));
    }
    if (value instanceof Float) return new TValue(tag.FLOAT, Number(value));
    if (value instanceof Uint8Array) {
      admitString(value.length);
      return stringValue(new LuaString(new Uint8Array(value)));
    }
    if (!(value instanceof ScriptFunction)) throw ValueError.unsupported(value);
    return this.#machine.heldFunction(this.#machine.functions.idOf(value)).copy();
  }

  #table(source: object): Table {
    const tables = (this.#tables ??= new CopyIn());
    const known = tables.enter(source);
    if (known !== undefined) return known;

    const table = newTable(this.#L);
    this.#machine.arriving.push(table);
    if (Array.isArray(source)) {
      table.isList = true;
      for (let i = 0; i < source.length; i++) table.pushItem(this.value(source[i]));
    } else if (source instanceof Map) {
      for (const [key, value] of source) {
        checkKey(key);
        this.#setField(table, this.value(key), value);
      }
    } else {
      for (const key of Object.keys(source)) {
        this.#setField(table, this.#key(key), (source as Record<string, unknown>)[key]);
      }
    }
    tables.leave(source, table);
    return table;
  }

  #setField(table: Table, key: TValue, value: unknown): void {
    if (value === undefined) return;
    if (table.get(key)) throw duplicateKey();
    table.set(key, this.value(value));
  }
}

/** An integer that needs more than 32 bits becomes the float of the same value, as a literal does. */
function numberValue(value: number): TValue {
  const fits = (value | 0) === value && readsAsInteger(value);
  return fits ? new TValue(tag.INTEGER, value | 0) : new TValue(tag.FLOAT, value);
}
