import type { TValue } from "./fengari.js";
import { allocate, tick } from "./meter.js";
import { hashOfString, Nodes } from "./nodes.js";
import { sizes } from "./sizes.js";
import type { LuaString } from "./string.js";
import { FLOAT, INTEGER, NIL, STRING } from "./tags.js";

/** An array part this short is never worth moving or shrinking. */
const SHORT_ARRAY = 32;

/** Stands for the array part until there is one. It is never written to. */
const noItems: (TValue | undefined)[] = [];

/**
 * A Lua table: an array part and a hash part. A stop can come at any `allocate` or `tick`, so the
 * table is whole at each of them.
 */
export class Table {
  /** Keys 1 to its length, some of which may be holes. */
  items = noItems;
  holes = 0;
  nodes: Nodes | undefined = undefined;
  metatable: Table | null = null;
  /** Fengari's cache of the metamethods that this table lacks. */
  flags = 0;
  /** Whether it reaches the host as an array even while it is empty. */
  isList = false;
  /** The last census that counted it. */
  mark = 0;
  /** Keys up to this one that are not in the array part were trimmed from it. */
  #trimmedFrom = 0;
  /** The length for which JavaScript may still keep room in `items`. */
  #longest = 0;

  constructor(readonly id: number) {
    allocate(sizes.table);
  }

  get(key: TValue): TValue | undefined {
    const { type, value } = key;
    if (type === STRING) return this.getString(value as LuaString);
    if (isInteger(key)) return this.getInteger((value as number) | 0);
    return type === NIL ? undefined : this.nodes?.find(value)?.value;
  }

  getString(key: LuaString): TValue | undefined {
    return this.nodes?.find(hashOfString(key))?.value;
  }

  getInteger(key: number): TValue | undefined {
    return key > 0 && key <= this.items.length ? this.items[key - 1] : this.nodes?.find(key)?.value;
  }

  /** The string equal to `key` that this table already holds as a key. */
  storedKey(key: LuaString): LuaString | undefined {
    return this.nodes?.find(hashOfString(key))?.key as LuaString | undefined;
  }

  /** The key is neither nil nor NaN. */
  set(key: TValue, value: TValue): void {
    if (isInteger(key)) this.setInteger((key.value as number) | 0, value);
    else this.#setNode(hashOf(key), key.type, key.value, value);
  }

  setString(key: LuaString, value: TValue): void {
    this.#setNode(hashOfString(key), STRING, key, value);
  }

  setInteger(key: number, value: TValue): void {
    const { length } = this.items;
    if (key > 0 && key <= length) return this.#setItem(key - 1, value);
    if (key > 0 && key <= this.#trimmedFrom && value.type !== NIL) this.#trimmedFrom = 0;
    if (key !== length + 1 || value.type === NIL || this.nodes?.find(key)?.value !== undefined) {
      return this.#setNode(key, INTEGER, key, value);
    }
    if (length > SHORT_ARRAY && this.holes > length >> 1) {
      this.#spill();
      return this.#setNode(key, INTEGER, key, value);
    }
    allocate(sizes.slot);
    this.#append(value.copy());
    this.#absorb();
  }

  /** Lengthens a list that has no hash part, by a hole if the item is nil. It takes the cell over. */
  pushItem(item: TValue): void {
    allocate(sizes.slot);
    this.#append(item.type === NIL ? undefined : item);
  }

  /** Sets the keys after `before` for a constructor. As in Lua, `{1, nil, 3}` has length 3. */
  setList(before: number, stack: readonly TValue[], start: number, count: number): void {
    let used = count;
    while (used > 0 && stack[start + used - 1]!.type === NIL) used--;
    if (used > 0) {
      allocate(Math.max(before + used - this.items.length, 0) * sizes.slot);
      if (before === 0 && this.items.length === 0 && this.nodes === undefined) {
        // An array that is made at its size takes no spare room.
        this.items = new Array<TValue | undefined>(used).fill(undefined);
        this.holes = used;
      }
      while (this.items.length < before + used) {
        this.#append(this.nodes?.take(this.items.length + 1));
      }
    }
    for (let i = 0; i < count; i++) this.setInteger(before + i + 1, stack[start + i]!);
    this.#absorb();
  }

  length(): number {
    if (this.holes > 0) {
      this.#trimmedFrom = Math.max(this.#trimmedFrom, this.items.length);
      this.#trim();
    }
    this.#absorb();
    return this.items.length;
  }

  /**
   * Puts the entry after `key` into the two cells. Gives false at the end, and `undefined` for a
   * key that the table does not know.
   */
  next(key: TValue, value: TValue): boolean | undefined {
    const { items } = this;
    const index = isInteger(key) ? (key.value as number) | 0 : 0;
    let node = this.nodes?.first;
    if (key.type === NIL || (index > 0 && index <= Math.max(items.length, this.#trimmedFrom))) {
      for (let i = index; i < items.length; i++) {
        const item = items[i];
        if (item !== undefined) return deliver(key, INTEGER, i + 1, value, item);
        tick();
      }
    } else {
      const current = this.nodes?.find(hashOf(key));
      if (current === undefined) return undefined;
      node = current.next;
    }
    for (; node !== undefined; node = node.next) {
      if (node.value !== undefined) return deliver(key, node.keyType, node.key, value, node.value);
      tick();
    }
    return false;
  }

  #setNode(hash: unknown, keyType: number, key: unknown, value: TValue): void {
    if (value.type === NIL) this.nodes?.take(hash);
    else (this.nodes ??= new Nodes()).put(hash, keyType, key, value.copy());
  }

  #setItem(index: number, value: TValue): void {
    if (this.items[index] === undefined) this.holes--;
    if (value.type === NIL) this.holes++;
    this.items[index] = value.type === NIL ? undefined : value.copy();
  }

  #append(item: TValue | undefined): void {
    if (item === undefined) this.holes++;
    if (this.items === noItems) this.items = [item];
    else this.items.push(item);
  }

  /** Drops the holes at the end of the array part. */
  #trim(): void {
    const { items } = this;
    this.#longest = Math.max(this.#longest, items.length);
    while (this.holes > 0 && items[items.length - 1] === undefined) {
      items.pop();
      this.holes--;
      tick();
    }
    if (this.#longest > SHORT_ARRAY && items.length < this.#longest >> 2) {
      this.items = items.slice();
      this.#longest = items.length;
    }
  }

  /** Moves the keys that continue the array part into it. */
  #absorb(): void {
    const { nodes } = this;
    if (nodes?.find(this.items.length + 1)?.value === undefined) return;
    for (let item; (item = nodes.take(this.items.length + 1)); tick()) this.#append(item);
    nodes.compact();
  }

  /** Moves all that follows the first hole to the hash part, so that a queue does not grow. */
  #spill(): void {
    this.#trimmedFrom = 0;
    for (this.#trim(); this.holes > 0; this.#trim()) {
      const { items } = this;
      (this.nodes ??= new Nodes()).put(items.length, INTEGER, items.length, items.at(-1)!);
      items.pop();
      tick();
    }
  }
}

function isInteger({ type, value }: TValue): boolean {
  return type === INTEGER || (type === FLOAT && ((value as number) | 0) === value);
}

function hashOf(key: TValue): unknown {
  return key.type === STRING ? hashOfString(key.value as LuaString) : key.value;
}

function deliver(keyCell: TValue, type: number, key: unknown, cell: TValue, value: TValue): true {
  keyCell.type = type;
  keyCell.value = key;
  cell.setfrom(value);
  return true;
}
