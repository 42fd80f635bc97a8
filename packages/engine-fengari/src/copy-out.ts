import { float, type Value } from "@tidelock/core";
import { CopyOut, fromBytes, ValueError, type Unit } from "@tidelock/core/engine";
import { shapeTable } from "@tidelock/core/lua";
import type { Machine } from "./machine.js";
import { TValue, type Thread } from "./vm/fengari.js";
import { tick } from "./vm/meter.js";
import type { LuaString } from "./vm/string.js";
import type { Table } from "./vm/table.js";
import * as tag from "./vm/tags.js";

const MAX_SHORT_TEXT = 64;

/** Copies the running call's first `count` values. Throws a `ValueError` if one cannot cross. */
export function readValues(L: Thread, count: number, unit: Unit): Value[] {
  const values = new Array<Value>(count);
  let reader: Reader | undefined;
  for (let i = 0; i < count; i++) {
    const cell = L.stack[L.ci.funcOff + 1 + i]!;
    values[i] =
      cell.type === tag.INTEGER
        ? (cell.value as number)
        : (reader ??= new Reader(L.l_G.machine, unit)).value(cell.type, cell.value);
  }
  return values;
}

class Reader {
  readonly #machine: Machine;
  readonly #copy: CopyOut<Table>;

  constructor(machine: Machine, unit: Unit) {
    this.#machine = machine;
    this.#copy = new CopyOut(unit);
  }

  value(type: number, value: unknown): Value {
    tick();
    switch (type) {
      case tag.NIL:
        return undefined;
      case tag.BOOLEAN:
        return Boolean(value);
      case tag.LIGHT_USERDATA:
        return null;
      case tag.INTEGER:
        return value as number;
      case tag.FLOAT:
        return float(value as number);
      case tag.STRING:
        return this.#string(value as LuaString);
      case tag.TABLE:
        return this.#copy.table(value as Table, this.#table);
      case tag.THREAD:
        throw ValueError.uncopyable("thread");
      default:
        return this.#machine.handleFor(new TValue(type, value));
    }
  }

  #string(string: LuaString): Value {
    const { bytes } = string;
    this.#copy.charge(bytes.length);
    return bytes.length <= MAX_SHORT_TEXT && string.isAscii ? string.key : fromBytes(bytes);
  }

  readonly #table = ({ items, holes, nodes, isList }: Table): Value => {
    const fields = nodes === undefined ? 0 : nodes.size - nodes.removed;
    this.#copy.chargeEntries(items.length - holes + fields);
    if (items.length > 0 && holes === 0 && fields === 0) {
      return items.map((item) => this.value(item!.type, item!.value));
    }
    const keys: Value[] = [];
    const values: Value[] = [];
    items.forEach((item, index) => {
      if (item === undefined) return tick();
      keys.push(index + 1);
      values.push(this.value(item.type, item.value));
    });
    for (let node = nodes?.first; node !== undefined; node = node.next) {
      tick();
      if (node.value === undefined) continue;
      keys.push(this.value(node.keyType, node.key));
      values.push(this.value(node.value.type, node.value.value));
    }
    return shapeTable(keys, values, isList, this.#copy);
  };
}
