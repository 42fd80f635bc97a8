import type { ScriptFunction, Value } from "@tidelock/core";
import { CopyOut, setField, ValueError, type Unit } from "@tidelock/core/engine";
import type { Heap } from "./heap.js";
import { Class, JSBigInt, Property, Tag } from "./layout.js";
import { textAt, textBytes } from "./strings.js";

const ENTRY_BYTES = 16;
/** What the host keeps to track one function. */
const HANDLE_BYTES = 512;

/** One copy of values out of the VM. It runs no script code, and refuses what would need to. */
export class Reader {
  /** Roughly what the copy costs the host. */
  bytes = 0;
  readonly #heap: Heap;
  readonly #unit: Unit;
  readonly #handleFor: (object: number) => ScriptFunction;
  // Numbers need neither of these.
  #bounds: CopyOut<number> | undefined;
  #keys: Map<number, string | undefined> | undefined;

  constructor(heap: Heap, unit: Unit, handleFor: (object: number) => ScriptFunction) {
    this.#heap = heap;
    this.#unit = unit;
    this.#handleFor = handleFor;
  }

  read(address: number): Value {
    const heap = this.#heap;
    const payload = heap.word(address);
    switch (heap.tag(address)) {
      case Tag.int:
        return payload;
      case Tag.boolean:
        return payload !== 0;
      case Tag.null:
        return null;
      case Tag.undefined:
        return undefined;
      case Tag.string:
      case Tag.rope:
        this.#charge(textBytes(heap, address));
        return textAt(heap, address);
      case Tag.object:
        if (heap.isFunction(payload)) {
          this.#charge(HANDLE_BYTES);
          return this.#handleFor(payload);
        }
        this.#bounds ??= new CopyOut(this.#unit);
        return this.#bounds.table(payload, (object) => this.#readObject(object));
      case Tag.shortBigInt:
        return BigInt(payload);
      case Tag.bigInt:
        this.#charge(4 * heap.word(payload + JSBigInt.length));
        return heap.bigInt(payload);
      case Tag.symbol:
        throw ValueError.uncopyable("symbol");
      default:
        return heap.float(address);
    }
  }

  #readObject(object: number): Value {
    const heap = this.#heap;
    switch (heap.classOf(object)) {
      case Class.object:
        return this.#readProperties(object, {});
      case Class.array:
        return this.#readArray(object);
      case Class.map: {
        this.#charge(2 * ENTRY_BYTES * heap.entryCount(object));
        const map = new Map<Value, Value>();
        for (const [key, value] of heap.entries(object)) {
          map.set(this.read(key), this.read(value));
          this.#bounds!.step();
        }
        return map;
      }
      case Class.uint8Array: {
        const view = heap.byteView(object);
        this.#charge(view.length);
        return view.slice();
      }
      case Class.promise:
        throw new ValueError("a Promise cannot be copied to the host; await it first");
      default:
        throw ValueError.uncopyable(
          heap.classOf(object) === Class.proxy ? "Proxy" : `built-in ${heap.className(object)}`,
        );
    }
  }

  #readArray(array: number): Value[] {
    const heap = this.#heap;
    const length = heap.arrayLength(array);
    this.#charge(ENTRY_BYTES * length);
    if (!heap.isDense(array)) this.#refuseAccessors(array);
    const items: Value[] = [];
    for (let index = 0; index < length; index++) {
      const address = heap.element(array, index);
      items.push(address === 0 ? undefined : this.read(address));
      this.#bounds!.step();
    }
    return items;
  }

  #refuseAccessors(array: number): void {
    const count = this.#heap.propertyCount(array);
    this.#charge(ENTRY_BYTES * count);
    for (let index = 0; index < count; index++) {
      const atom = this.#heap.propertyAtom(array, index);
      const isAccessor = this.#heap.propertyFlags(array, index) & Property.kind;
      if (atom < 0 && isAccessor) throw accessor(this.#heap.atomText(atom)!);
    }
  }

  #readProperties(object: number, record: Record<string, Value>): Value {
    const heap = this.#heap;
    const count = heap.propertyCount(object);
    this.#charge(ENTRY_BYTES * count);
    for (let index = 0; index < count; index++) {
      const flags = heap.propertyFlags(object, index);
      if (!(flags & Property.enumerable)) continue;
      const key = this.#key(heap.propertyAtom(object, index));
      if (key === undefined) continue;
      if (flags & Property.kind) throw accessor(key);
      // Each use of a key is charged, since serialising the value would repeat it.
      this.#charge(key.length);
      setField(record, key, this.read(heap.propertyAddress(object, index)));
    }
    return record;
  }

  #key(atom: number): string | undefined {
    let key = (this.#keys ??= new Map()).get(atom) as string | undefined;
    if (key === undefined) this.#keys.set(atom, (key = this.#heap.atomText(atom)));
    return key;
  }

  #charge(bytes: number): void {
    this.bytes += bytes;
    (this.#bounds ??= new CopyOut(this.#unit)).charge(bytes);
  }
}

function accessor(key: string): ValueError {
  const problem = "has a getter or a setter, so it cannot be copied to the host";
  return new ValueError(`the property '${key.slice(0, 40)}' ${problem}`);
}
