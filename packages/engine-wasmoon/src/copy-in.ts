import { Float, isRecord, ScriptFunction } from "@tidelock/core";
import { CopyIn, readsAsInteger, toBytes, ValueError } from "@tidelock/core/engine";
import type { FunctionTable } from "@tidelock/core/engine";
import { checkKey, duplicateKey } from "@tidelock/core/lua";
import { Address, Header, LuaString, Memory, Slot, Table, TableFlag, Tag } from "./layout.js";
import type { Machine } from "./machine.js";

const encoder = new TextEncoder();

/** A table, a key and a value. */
const SLOTS_PER_LEVEL = 3;
const DUPLICATE_KEY = 2;
const MAX_KNOWN_KEYS = 256;
const VALUES_BETWEEN_POLLS = 4096;

/** Copies host values onto a thread's stack. Throws a `ValueError` if one cannot cross. */
export class Writer {
  readonly #machine: Machine;
  readonly #functions: FunctionTable;
  readonly #poll: () => boolean;
  #L = 0;
  #isInsideTable = false;
  #untilPoll = VALUES_BETWEEN_POLLS;
  /** Made only once it is needed: a lone flat table, the usual event or result, does without. */
  #tables: CopyIn<number> | undefined;
  #keys: Map<string, number> | undefined;

  constructor(machine: Machine, functions: FunctionTable, poll: () => boolean) {
    this.#machine = machine;
    this.#functions = functions;
    this.#poll = poll;
  }

  /** For a single result, for which a native function's stack always has room. */
  write(L: number, value: unknown): void {
    this.#begin(L, undefined);
    this.#push(value);
    this.#tables = this.#keys = undefined;
  }

  writeAll(L: number, values: readonly unknown[]): void {
    // With several values even the outermost tables may be one and the same.
    this.#begin(L, values.length > 1 ? new CopyIn() : undefined);
    this.#makeRoom(values.length);
    for (const value of values) this.#push(value);
    this.#tables = this.#keys = undefined;
  }

  writeFunction(L: number, id: number): void {
    this.#L = L;
    // Below the heap, an id is a native function's index in the function table.
    if (id < Address.heapStart) this.#pushTagged(id, Tag.nativeFunction);
    else this.#pushKnown(id);
  }

  #begin(L: number, tables: CopyIn<number> | undefined): void {
    this.#L = L;
    this.#isInsideTable = false;
    this.#tables = tables;
    this.#keys = undefined;
  }

  #push(value: unknown): void {
    if (typeof value === "number") {
      if (readsAsInteger(value)) this.#pushInteger(value | 0, Math.floor(value / 2 ** 32));
      else this.#pushFloat(value);
    } else if (typeof value === "string") this.#pushText(value);
    else if (typeof value === "boolean") this.#pushTagged(0, value ? Tag.true : Tag.false);
    else if (value === undefined) this.#pushTagged(0, Tag.nil);
    else if (value === null) this.#pushTagged(0, Tag.lightUserdata);
    else if (typeof value === "object") this.#pushObject(value);
    else if (typeof value === "bigint") this.#pushBigInt(value);
    else throw ValueError.unsupported(value);
  }

  #pushObject(value: object): void {
    if (Array.isArray(value) || isRecord(value) || value instanceof Map) this.#pushTable(value);
    else if (value instanceof Float) this.#pushFloat(value.valueOf());
    else if (value instanceof Uint8Array) this.#pushBytes(value);
    else if (value instanceof ScriptFunction) {
      const id = this.#functions.idOf(value);
      if (id === undefined) throw ValueError.foreignFunction();
      this.writeFunction(this.#L, id);
    } else throw ValueError.unsupported(value);
  }

  #pushTagged(payload: number, tag: number): number {
    const machine = this.#machine;
    const slot = machine.top(this.#L);
    machine.words[slot >> 2] = payload;
    machine.bytes[slot + Slot.tag] = tag;
    machine.setTop(this.#L, slot + Slot.size);
    return slot;
  }

  #pushInteger(low: number, high: number): void {
    this.#machine.words[(this.#pushTagged(low, Tag.integer) >> 2) + 1] = high;
  }

  #pushFloat(value: number): void {
    this.#machine.floats[this.#pushTagged(0, Tag.float) >> 3] = value;
  }

  #pushBigInt(value: bigint): void {
    if (BigInt.asIntN(64, value) !== value) throw ValueError.integerRange(value, 64);
    this.#pushInteger(Number(BigInt.asIntN(32, value)), Number(value >> 32n));
  }

  #pushText(text: string): void {
    const { bytes } = this.#machine;
    let { length } = text;
    if (length * 3 > Memory.scratchBytes) return this.#pushBytes(toBytes(text));
    // Calling the encoder costs more than copying a short ASCII string by hand.
    let copied = 0;
    for (let code; copied < length && (code = text.charCodeAt(copied)) < 0x80; copied++) {
      bytes[Address.scratch + copied] = code;
    }
    if (copied < length) length = encoder.encodeInto(text, bytes.subarray(Address.scratch)).written;
    orStop(this.#machine.vm.push_string(this.#L, length));
  }

  #pushBytes(text: Uint8Array): void {
    const machine = this.#machine;
    if (text.length <= LuaString.maxShortLength) {
      machine.bytes.set(text, Address.scratch);
      orStop(machine.vm.push_string(this.#L, text.length));
      return;
    }
    const string = orStop(machine.vm.push_long_string(this.#L, Math.min(text.length, 2 ** 31)));
    machine.bytes.set(text, string + LuaString.bytes);
    this.#spend(text.length >> 6);
  }

  #pushTable(value: unknown[] | Record<string, unknown> | Map<unknown, unknown>): void {
    const tables = this.#isInsideTable ? (this.#tables ??= new CopyIn(1)) : this.#tables;
    const known = tables?.enter(value);
    if (known !== undefined) return this.#pushKnown(known);
    this.#isInsideTable = true;
    this.#makeRoom(SLOTS_PER_LEVEL);
    const table = Array.isArray(value)
      ? this.#pushList(value)
      : value instanceof Map
        ? this.#pushMap(value)
        : this.#pushRecord(value);
    tables?.leave(value, table);
  }

  #pushList(list: readonly unknown[]): number {
    const machine = this.#machine;
    const { length } = list;
    const table = this.#newTable(length, 0);
    machine.bytes[table + Table.flags]! |= TableFlag.list;
    const items = machine.word(table + Table.array);
    for (let i = 0; i < length; i++) {
      this.#push(list[i]);
      const from = machine.top(this.#L) - Slot.size;
      const to = items + i * Slot.size;
      const { words, bytes } = machine;
      words[to >> 2] = words[from >> 2]!;
      words[(to >> 2) + 1] = words[(from >> 2) + 1]!;
      bytes[to + Slot.tag] = bytes[from + Slot.tag]!;
      machine.setTop(this.#L, from);
      if (bytes[to + Slot.tag]! & Tag.collectable) machine.vm.touch(this.#L, table);
      this.#spend(1);
    }
    return table;
  }

  #pushRecord(record: Record<string, unknown>): number {
    const keys = Object.keys(record);
    const table = this.#newTable(0, keys.length);
    for (const key of keys) {
      const value = record[key];
      if (value === undefined) continue;
      this.#pushKey(key);
      this.#setField(table, value);
    }
    return table;
  }

  /** Records in a list repeat their keys. Each key stays alive in the first record that has it. */
  #pushKey(key: string): void {
    const known = this.#keys?.get(key);
    if (known !== undefined) return this.#pushKnown(known);
    this.#pushText(key);
    if (this.#tables === undefined) return;
    const string = this.#machine.word(this.#machine.top(this.#L) - Slot.size);
    if ((this.#keys ??= new Map()).size < MAX_KNOWN_KEYS) this.#keys.set(key, string);
  }

  #pushKnown(object: number): void {
    this.#pushTagged(object, this.#machine.byte(object + Header.tag) | Tag.collectable);
  }

  #pushMap(map: Map<unknown, unknown>): number {
    const table = this.#newTable(0, map.size);
    for (const [key, value] of map) {
      checkKey(key);
      if (value === undefined) continue;
      this.#push(key);
      this.#setField(table, value);
    }
    return table;
  }

  #newTable(items: number, fields: number): number {
    // An array with holes can claim a length whose size in bytes would not fit an address.
    return orStop(this.#machine.vm.push_table(this.#L, Math.min(items, 2 ** 27), fields));
  }

  #setField(table: number, value: unknown): void {
    this.#push(value);
    if (orStop(this.#machine.vm.set_field(this.#L, table)) === DUPLICATE_KEY) {
      throw duplicateKey();
    }
    this.#spend(1);
  }

  #makeRoom(slots: number): void {
    if (!this.#machine.vm.make_room(this.#L, slots + 1)) throw new ValueError("stack overflow");
  }

  #spend(values: number): void {
    if ((this.#untilPoll -= values) > 0) return;
    this.#untilPoll = VALUES_BETWEEN_POLLS;
    if (this.#poll()) throw ValueError.stopped();
  }
}

/** The VM gives 0 where making a value went over a cap. */
function orStop(result: number): number {
  if (result === 0) throw ValueError.stopped();
  return result;
}
