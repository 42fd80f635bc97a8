import { Class, FAST_ARRAY_FLAG, FLOAT_TAG_ADDEND, Property, Slot, Tag } from "./layout.js";
import { JSBigInt, JSClass, JSMapRecord, JSMapState, JSObject } from "./layout.js";
import { JSRuntime, JSShape, JSString, VALUE_BYTES } from "./layout.js";
import { flatText, textAt } from "./strings.js";

const float = new Float64Array(1);
const floatWords = new Int32Array(float.buffer);

const ATOM_TYPE_STRING = 1;
const MAX_PROTOTYPES = 32;

/**
 * Reads and writes QuickJS's structures where they lie. It never calls into the VM, so no getter,
 * proxy or altered built-in can run or interfere. An `address` is where a value is stored.
 */
export class Heap {
  /** The views are replaced when the memory grows: keep none across an allocation. */
  bytes!: Uint8Array;
  halves!: Uint16Array;
  words!: Int32Array;

  constructor(buffer: ArrayBuffer) {
    this.attach(buffer);
  }

  attach(buffer: ArrayBuffer): void {
    this.bytes = new Uint8Array(buffer);
    this.halves = new Uint16Array(buffer);
    this.words = new Int32Array(buffer);
  }

  word(address: number): number {
    return this.words[address >> 2]!;
  }

  setWord(address: number, word: number): void {
    this.words[address >> 2] = word;
  }

  runtimeField(offset: number): number {
    return this.word(this.word(Slot.runtime) + offset);
  }

  tag(address: number): number {
    return this.words[(address >> 2) + 1]!;
  }

  /** Overwrites a value without letting go of it. */
  set(address: number, tag: number, payload: number): void {
    this.words[address >> 2] = payload;
    this.words[(address >> 2) + 1] = tag;
  }

  /** Hands a value over from one address to another. */
  move(from: number, to: number): void {
    this.set(to, this.tag(from), this.word(from));
    this.set(from, Tag.undefined, 0);
  }

  /** Adds a reference to an object or a string, and gives it back. */
  retain(pointer: number): number {
    this.words[pointer >> 2]!++;
    return pointer;
  }

  /** The object at an address, or 0 for any other value. */
  object(address: number): number {
    return this.tag(address) === Tag.object ? this.word(address) : 0;
  }

  float(address: number): number {
    floatWords[0] = this.word(address);
    floatWords[1] = this.tag(address) + FLOAT_TAG_ADDEND;
    return float[0]!;
  }

  setNumber(address: number, value: number): void {
    if ((value | 0) === value && (value !== 0 || 1 / value > 0)) {
      return this.set(address, Tag.int, value);
    }
    // The bits of any NaN but the plain one could read as a pointer.
    if (value !== value) return this.set(address, 0x7ff80000 - FLOAT_TAG_ADDEND, 0);
    float[0] = value;
    this.set(address, floatWords[1]! - FLOAT_TAG_ADDEND, floatWords[0]!);
  }

  bigInt(pointer: number): bigint {
    const count = this.word(pointer + JSBigInt.length);
    let digits = "0x";
    for (let limb = count - 1; limb >= 0; limb--) {
      digits += (this.word(pointer + JSBigInt.limbs + 4 * limb) >>> 0)
        .toString(16)
        .padStart(8, "0");
    }
    return BigInt.asIntN(32 * count, BigInt(digits));
  }

  /** The string behind an atom. One with its top bit set is an array index and has none. */
  atomString(atom: number): number {
    return this.word(this.runtimeField(JSRuntime.atomArray) + 4 * atom);
  }

  /** The text of a property name, or `undefined` for a symbol or a private name. */
  atomText(atom: number, maxLength = Infinity): string | undefined {
    if (atom < 0) return String(atom & 0x7fffffff);
    const string = this.atomString(atom);
    const isText = this.word(string + JSString.hash) >>> 30 === ATOM_TYPE_STRING;
    return isText ? flatText(this, string, maxLength) : undefined;
  }

  classOf(object: number): number {
    return this.halves[(object + JSObject.classId) >> 1]!;
  }

  className(object: number): string {
    return this.atomText(this.#classField(object, JSClass.name)) ?? "Object";
  }

  /** A proxy is not counted, even for a function. */
  isFunction(object: number): boolean {
    const id = this.classOf(object);
    if (id === Class.bytecodeFunction) return true;
    return id !== Class.proxy && this.#classField(object, JSClass.call) !== 0;
  }

  /** Whether the elements lie side by side, rather than among the properties. */
  isDense(array: number): boolean {
    return (this.bytes[array + JSObject.flags]! & FAST_ARRAY_FLAG) !== 0;
  }

  arrayLength(array: number): number {
    const address = this.word(array + JSObject.properties);
    return this.tag(address) === Tag.int ? this.word(address) : this.float(address);
  }

  /** The address of an array's element, or 0 for a hole. */
  element(array: number, index: number): number {
    if (!this.isDense(array)) return this.ownValue(array, index | 0x80000000);
    if (index >= this.word(array + JSObject.count)) return 0;
    return this.word(array + JSObject.elements) + VALUE_BYTES * index;
  }

  /** The bytes of a `Uint8Array`, still in the VM. */
  byteView(array: number): Uint8Array {
    const start = this.word(array + JSObject.elements);
    return this.bytes.subarray(start, start + this.word(array + JSObject.count));
  }

  prototypeOf(object: number): number {
    return this.word(this.word(object + JSObject.shape) + JSShape.prototype);
  }

  /** How many places an object has for properties, those of deleted ones included. */
  propertyCount(object: number): number {
    return this.word(this.word(object + JSObject.shape) + JSShape.count);
  }

  propertyAtom(object: number, index: number): number {
    return this.word(this.#propertyEntry(object, index) + 4);
  }

  /** A deleted property has no flags. */
  propertyFlags(object: number, index: number): number {
    return this.word(this.#propertyEntry(object, index)) >>> 26;
  }

  propertyAddress(object: number, index: number): number {
    return this.word(object + JSObject.properties) + VALUE_BYTES * index;
  }

  /** The address of an own property that is a plain value, or 0. */
  ownValue(object: number, atom: number): number {
    const shape = this.word(object + JSObject.shape);
    // The hash table lies before the shape, and counts properties from 1.
    let next = this.word(shape - 4 * ((atom & this.word(shape + JSShape.hashMask)) + 1));
    while (next !== 0 && this.propertyAtom(object, next - 1) !== atom) {
      next = this.word(this.#propertyEntry(object, next - 1)) & 0x3ffffff;
    }
    if (next === 0 || this.propertyFlags(object, next - 1) & Property.kind) return 0;
    return this.propertyAddress(object, next - 1);
  }

  /** An object and its first prototypes. */
  lineage(object: number): number[] {
    const objects: number[] = [];
    for (; object !== 0 && objects.length < MAX_PROTOTYPES; object = this.prototypeOf(object)) {
      objects.push(object);
    }
    return objects;
  }

  /** A string property, own or inherited. */
  textProperty(object: number, atom: number, maxLength = Infinity): string | undefined {
    for (const owner of this.lineage(object)) {
      const address = this.ownValue(owner, atom);
      if (address !== 0) return textAt(this, address, maxLength);
    }
    return undefined;
  }

  entryCount(collection: number): number {
    return this.word(this.word(collection + JSObject.data) + JSMapState.count);
  }

  /** The addresses of each key and value of a `Map`, or of each key of a `Set`. */
  *entries(collection: number): Generator<[key: number, value: number]> {
    const list = this.word(collection + JSObject.data) + JSMapState.records;
    for (let link = this.word(list + 4); link !== list; link = this.word(link + 4)) {
      const record = link - JSMapRecord.link;
      if (this.bytes[record + JSMapRecord.isEmpty]) continue;
      yield [record + JSMapRecord.key, record + JSMapRecord.value];
    }
  }

  #propertyEntry(object: number, index: number): number {
    return this.word(object + JSObject.shape) + JSShape.properties + 8 * index;
  }

  #classField(object: number, offset: number): number {
    const classes = this.runtimeField(JSRuntime.classArray);
    return this.word(classes + JSClass.bytes * this.classOf(object) + offset);
  }
}
