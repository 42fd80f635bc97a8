import { float, type Value } from "@tidelock/core";
import { CopyOut, setField, ValueError } from "@tidelock/core/engine";
import type { FunctionTable, Unit } from "@tidelock/core/engine";
import { shapeTable } from "@tidelock/core/lua";
import { HashNode, Slot, Table, TableFlag, Tag } from "./layout.js";
import type { Machine } from "./machine.js";
import { lengthOf, readString } from "./strings.js";

const typeNames = [
  "nil",
  "boolean",
  "userdata",
  "number",
  "string",
  "table",
  "function",
  "userdata",
  "thread",
];

export function typeNameAt(machine: Machine, slot: number): string {
  return typeNames[machine.byte(slot + Slot.tag) & Tag.typeMask]!;
}

/** Copies values out of the VM by reading its memory, so no script code can run. */
export class Reader {
  readonly #machine: Machine;
  readonly #functions: FunctionTable;
  readonly #readTable = (table: number): Value => this.#table(table);
  #L = 0;
  #unit: Unit | undefined;
  /** Made only when a copy meets a string or a table. */
  #budget: CopyOut<number> | undefined;

  constructor(machine: Machine, functions: FunctionTable) {
    this.#machine = machine;
    this.#functions = functions;
  }

  /** Copies `count` slots of a thread's stack. Throws a `ValueError` if one cannot cross. */
  read(L: number, first: number, count: number, unit: Unit): Value[] {
    this.#L = L;
    this.#unit = unit;
    this.#budget = undefined;
    const values = new Array<Value>(count);
    for (let i = 0; i < count; i++) values[i] = this.#slot(first + i * Slot.size);
    this.#budget = this.#unit = undefined;
    return values;
  }

  get #copy(): CopyOut<number> {
    return (this.#budget ??= new CopyOut(this.#unit!));
  }

  #slot(slot: number): Value {
    return this.#value(slot, this.#machine.byte(slot + Slot.tag));
  }

  #value(payload: number, tag: number): Value {
    const machine = this.#machine;
    if (tag === Tag.integer) return toInteger(machine.word(payload), machine.word(payload + 4));
    if (tag === Tag.float) return float(machine.floats[payload >> 3]!);
    return this.#nonNumber(machine.word(payload), tag);
  }

  #nonNumber(object: number, tag: number): Value {
    switch (tag) {
      case Tag.shortString:
      case Tag.longString: {
        const length = lengthOf(this.#machine, object);
        this.#copy.charge(length);
        return readString(this.#machine, object, length);
      }
      case Tag.table:
        return this.#copy.table(object, this.#readTable);
      case Tag.true:
      case Tag.false:
        return tag === Tag.true;
      case Tag.lightUserdata:
        return null;
      case Tag.luaClosure:
      case Tag.nativeClosure:
      case Tag.nativeFunction: {
        // Objects never move, so an address can be a function's id.
        const handle = this.#functions.handleFor(object);
        if (!this.#machine.vm.keep(this.#L, object, tag)) throw ValueError.stopped();
        return handle;
      }
    }
    if ((tag & Tag.typeMask) === Tag.nil) return undefined;
    throw ValueError.uncopyable(typeNames[tag & Tag.typeMask]!);
  }

  #table(table: number): Value {
    const machine = this.#machine;
    const flags = machine.byte(table + Table.flags);
    const limit = machine.word(table + Table.arrayLimit);
    const capacity = flags & TableFlag.limitIsHint ? 2 ** (32 - Math.clz32(limit - 1)) : limit;
    const array = machine.word(table + Table.array);
    const nodes = machine.word(table + Table.nodes);
    const nodesEnd = nodes + (HashNode.size << machine.byte(table + Table.log2Nodes));

    // One pass over the tags tells the two usual shapes from the rest, before anything is copied.
    let items = 0;
    let lastItem = 0;
    for (let i = 0; i < capacity; i++) {
      if (this.#isEmpty(array + i * Slot.size)) continue;
      items++;
      lastItem = i + 1;
    }
    let fields = 0;
    let namedFields = 0;
    for (let node = nodes; node < nodesEnd; node += HashNode.size) {
      if (this.#isEmpty(node)) continue;
      fields++;
      if (machine.byte(node + HashNode.keyTag) === Tag.shortString) namedFields++;
    }
    this.#copy.chargeEntries(items + fields);

    if (fields === 0 && items > 0 && items === lastItem) {
      const list = new Array<Value>(items);
      for (let i = 0; i < items; i++) list[i] = this.#entry(array + i * Slot.size);
      return list;
    }
    if (items === 0 && fields > 0 && fields === namedFields) {
      const record = this.#record(nodes, nodesEnd);
      if (record !== undefined) return record;
    }
    const keys: Value[] = [];
    const values: Value[] = [];
    for (let i = 0; i < lastItem; i++) {
      if (this.#isEmpty(array + i * Slot.size)) continue;
      keys.push(i + 1);
      values.push(this.#entry(array + i * Slot.size));
    }
    for (let node = nodes; node < nodesEnd; node += HashNode.size) {
      if (this.#isEmpty(node)) continue;
      keys.push(this.#key(node));
      values.push(this.#entry(node));
    }
    return shapeTable(keys, values, (flags & TableFlag.list) !== 0, this.#copy);
  }

  /** Gives `undefined` if a key turns out not to be UTF-8. */
  #record(nodes: number, nodesEnd: number): Value {
    const record: Record<string, Value> = {};
    for (let node = nodes; node < nodesEnd; node += HashNode.size) {
      if (this.#isEmpty(node)) continue;
      const key = this.#key(node);
      if (typeof key !== "string") return undefined;
      setField(record, key, this.#entry(node));
    }
    return record;
  }

  #entry(slot: number): Value {
    this.#copy.step();
    return this.#slot(slot);
  }

  #key(node: number): Value {
    return this.#value(node + HashNode.key, this.#machine.byte(node + HashNode.keyTag));
  }

  #isEmpty(slot: number): boolean {
    return (this.#machine.byte(slot + Slot.tag) & Tag.typeMask) === Tag.nil;
  }
}

function toInteger(low: number, high: number): number | bigint {
  if (high === low >> 31) return low;
  const value = high * 2 ** 32 + (low >>> 0);
  return Number.isSafeInteger(value) ? value : (BigInt(high) << 32n) + BigInt(low >>> 0);
}
