import { Float, isRecord, Multiple, ScriptFunction } from "@tidelock/core";
import { CopyIn, toFailure, ValueError } from "@tidelock/core/engine";
import type { FunctionTable, Unit } from "@tidelock/core/engine";
import { Atom, JSBigInt, JSObject, Property, Slot, Tag, VALUE_BYTES } from "./layout.js";
import { newString } from "./strings.js";
import { isFatal, type Vm } from "./vm.js";

/** Built-ins as they were before any script ran. */
export interface Intrinsics {
  readonly Map: number;
  readonly mapSet: number;
  readonly Uint8Array: number;
}

/** Crosses as a function that calls the host with `id`. */
export class HostFunction {
  constructor(
    readonly id: number,
    readonly name: string,
  ) {}
}

/** Crosses as an `Error`. Without a `stack`, it gets that of the place where it is thrown. */
export class HostError {
  constructor(
    readonly message: string,
    readonly stack?: string,
  ) {}
}

/** QuickJS holds no larger `bigint`. */
const MAX_BIGINT_BITS = 2 ** 20;
const VALUES_BETWEEN_POLLS = 4096;

/** Copies a value to an address that holds nothing. Throws a `ValueError` if it cannot cross. */
export function write(target: Target, value: unknown, address: number): void {
  const { vm } = target;
  if (typeof value === "number") return vm.heap.setNumber(address, value);
  if (value === undefined) return vm.heap.set(address, Tag.undefined, 0);
  const writer = new Writer(target);
  try {
    writer.write(value, address, 0);
  } catch (error) {
    if (isFatal(error)) throw error;
    vm.exports.clear(address);
    // A getter or a proxy of the host's has thrown.
    throw error instanceof ValueError ? error : new ValueError(toFailure(error).message);
  } finally {
    writer.finish();
  }
}

export interface Target {
  readonly vm: Vm;
  readonly unit: Unit;
  readonly functions: FunctionTable;
  readonly intrinsics: Intrinsics;
}

/** Each new object is stored in its parent at once, so that a failed copy frees as one tree. */
class Writer {
  readonly #target: Target;
  readonly #vm: Vm;
  #copies: CopyIn<number> | undefined;
  #atoms: Map<string, number> | undefined;
  /** The last record at each depth. The next is likely to have the same keys. */
  #layouts: { keys: string[]; shape: number }[] | undefined;
  #temporaries: number[] | undefined;
  #untilPoll = VALUES_BETWEEN_POLLS;

  constructor(target: Target) {
    this.#target = target;
    this.#vm = target.vm;
  }

  finish(): void {
    this.#atoms?.forEach((atom) => this.#vm.exports.releaseAtom(atom));
    this.#temporaries?.forEach((object) => this.#vm.exports.releaseObject(object));
  }

  write(value: unknown, address: number, depth: number): void {
    const { heap } = this.#vm;
    if (--this.#untilPoll === 0) {
      this.#untilPoll = VALUES_BETWEEN_POLLS;
      if (this.#target.unit.poll()) throw ValueError.stopped();
    }
    if (typeof value === "number") heap.setNumber(address, value);
    else if (typeof value === "string") heap.set(address, Tag.string, this.#newString(value));
    else if (typeof value === "boolean") heap.set(address, Tag.boolean, value ? 1 : 0);
    else if (value === undefined) heap.set(address, Tag.undefined, 0);
    else if (value === null) heap.set(address, Tag.null, 0);
    else if (typeof value === "object") this.#writeObject(value, address, depth + 1);
    else if (typeof value === "bigint") this.#writeBigInt(value, address);
    else throw ValueError.unsupported(value);
  }

  #writeObject(value: object, address: number, depth: number): void {
    const { heap } = this.#vm;
    const isPlain = isRecord(value);
    if (!isPlain && this.#writeLeaf(value, address)) return;
    // The array that stands for several values is no nesting of theirs.
    const copies = (this.#copies ??= new CopyIn(value instanceof Multiple ? -1 : 0));
    const known = copies.enter(value);
    if (known !== undefined) return heap.set(address, Tag.object, heap.retain(known));
    if (isPlain) this.#writeRecord(value, address, depth);
    else if (Array.isArray(value)) this.#writeArray(value, address, depth);
    else if (value instanceof Multiple) this.#writeArray(value.values, address, depth);
    else if (value instanceof Map) this.#writeMap(value, address, depth);
    else if (value instanceof Uint8Array) this.#writeBytes(value, address);
    else throw ValueError.unsupported(value);
    copies.leave(value, heap.word(address));
  }

  /** Gives false for an object that may have contents. */
  #writeLeaf(value: object, address: number): boolean {
    const { heap, exports } = this.#vm;
    if (value instanceof Float) {
      heap.setNumber(address, value.valueOf());
    } else if (value instanceof ScriptFunction) {
      const id = this.#target.functions.idOf(value);
      if (id === undefined) throw ValueError.foreignFunction();
      this.#store(address, heap.retain(id));
    } else if (value instanceof HostFunction) {
      const name = heap.ownValue(this.#store(address, exports.newFunction(value.id)), Atom.name);
      exports.clear(name);
      this.write(value.name, name, 0);
    } else if (value instanceof HostError) {
      const error = this.#store(address, exports.newError());
      const field = (atom: number): number =>
        made(exports.addProperty(error, atom, Property.hidden));
      this.write(value.message, field(Atom.message), 0);
      if (value.stack !== undefined) this.write(value.stack, field(Atom.stack), 0);
    } else {
      return false;
    }
    return true;
  }

  #writeRecord(record: Record<string, unknown>, address: number, depth: number): void {
    const { heap, exports } = this.#vm;
    const keys = Object.keys(record);
    const like = (this.#layouts ??= [])[depth];
    let object: number;
    if (like !== undefined && areSame(like.keys, keys)) {
      object = this.#store(address, exports.newObjectOfShape(like.shape));
      for (let i = 0; i < keys.length; i++) heap.set(heap.propertyAddress(object, i), Tag.int, 0);
    } else {
      object = this.#store(address, exports.newObject());
      for (const key of keys) made(exports.addProperty(object, this.#atom(key), Property.ordinary));
      this.#layouts[depth] = { keys, shape: heap.word(object + JSObject.shape) };
    }
    const first = heap.propertyAddress(object, 0);
    for (let i = 0; i < keys.length; i++) {
      this.write(record[keys[i]!], first + VALUE_BYTES * i, depth);
    }
  }

  /** Gives the address of the first element. */
  #writeArray(items: readonly unknown[], address: number, depth: number): number {
    const length = Math.min(items.length, MAX_ELEMENTS);
    const array = this.#store(address, this.#vm.exports.newArray(length));
    const first = this.#vm.heap.word(array + JSObject.elements);
    for (let i = 0; i < length; i++) this.write(items[i], first + VALUE_BYTES * i, depth);
    return first;
  }

  #writeMap(entries: Map<unknown, unknown>, address: number, depth: number): void {
    const { heap, exports } = this.#vm;
    const { intrinsics } = this.#target;
    const pairs = [...entries].flat();
    const first = this.#writeArray(pairs, address, depth);
    (this.#temporaries ??= []).push(heap.word(address));
    heap.set(address, Tag.undefined, 0);
    made(exports.construct(intrinsics.Map, 0, 0));
    heap.move(Slot.result, address);
    for (let i = 0; i < pairs.length; i += 2) {
      made(exports.call(intrinsics.mapSet, heap.word(address), 2, first + VALUE_BYTES * i));
      exports.clear(Slot.result);
    }
  }

  #writeBytes(bytes: Uint8Array, address: number): void {
    const { heap, exports } = this.#vm;
    heap.setNumber(address, bytes.length);
    made(exports.construct(this.#target.intrinsics.Uint8Array, 1, address));
    heap.move(Slot.result, address);
    heap.byteView(heap.word(address)).set(bytes);
  }

  #writeBigInt(value: bigint, address: number): void {
    const { heap, exports } = this.#vm;
    if (BigInt.asIntN(32, value) === value)
      return heap.set(address, Tag.shortBigInt, Number(value));
    if (BigInt.asIntN(MAX_BIGINT_BITS, value) !== value) {
      throw new ValueError(`the integer does not fit in ${MAX_BIGINT_BITS} bits`);
    }
    // Two's complement, in as few 32-bit limbs as hold the sign.
    const count = Math.ceil(((value < 0n ? ~value : value).toString(2).length + 1) / 32);
    const digits = BigInt.asUintN(32 * count, value)
      .toString(16)
      .padStart(8 * count, "0");
    const pointer = made(exports.allocate(JSBigInt.limbs + 4 * count));
    heap.setWord(pointer, 1);
    heap.setWord(pointer + JSBigInt.length, count);
    for (let limb = 0, end = digits.length; limb < count; limb++, end -= 8) {
      heap.setWord(pointer + JSBigInt.limbs + 4 * limb, parseInt(digits.slice(end - 8, end), 16));
    }
    heap.set(address, Tag.bigInt, pointer);
  }

  #newString(text: string): number {
    return made(newString(this.#vm, text));
  }

  #atom(key: string): number {
    let atom = (this.#atoms ??= new Map()).get(key) as number | undefined;
    if (atom === undefined) {
      atom = made(this.#vm.exports.newAtom(this.#newString(key)));
      this.#atoms.set(key, atom);
    }
    return atom;
  }

  #store(address: number, object: number): number {
    this.#vm.heap.set(address, Tag.object, made(object));
    return object;
  }
}

/** More than any memory holds, and few enough that their size in bytes does not overflow. */
const MAX_ELEMENTS = 2 ** 28;

/** The VM fails to make something only when that has stopped the unit. */
export function made(pointer: number): number {
  if (pointer === 0) throw ValueError.stopped();
  return pointer;
}

function areSame(a: readonly string[], b: readonly string[]): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}
