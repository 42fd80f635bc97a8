import type { Unit } from "@tidelock/core/engine";
import { MAX_NAME_LENGTH } from "./frames.js";
import type { Heap } from "./heap.js";
import { Atom, Class, JSObject, JSPromiseData, PromiseState, Property, Tag } from "./layout.js";
import { flatText, textAt } from "./strings.js";

/** Objects below this depth show only their kind. */
const MAX_DEPTH = 6;
const STEPS_BETWEEN_POLLS = 512;
/** Printing a larger `bigint` in decimal would hold the host up. */
const MAX_BIGINT_LIMBS = 1024;

const identifier = /^(?:[A-Za-z_$][\w$]*|\d+)$/;
const placeholder = /%[sdifjoO%]/g;

/**
 * The values at `addresses` as `console.log` shows them, up to about `maxLength` characters.
 * It runs no script code: a getter or a proxy is only named.
 */
export function inspect(
  heap: Heap,
  unit: Unit,
  addresses: readonly number[],
  maxLength: number,
): string {
  const printer = new Printer(heap, unit, maxLength);
  let next = 0;
  const format = addresses.length > 1 ? textAt(heap, addresses[0]!, maxLength) : undefined;
  if (format !== undefined) {
    let from = 0;
    next = 1;
    for (const { 0: mark, index } of format.matchAll(placeholder)) {
      if (printer.isFull || (mark !== "%%" && next === addresses.length)) break;
      printer.add(format.slice(from, index));
      if (mark === "%%") printer.add("%");
      else printer.addTopLevel(addresses[next++]!);
      from = index + mark.length;
    }
    printer.add(format.slice(from));
  }
  for (; next < addresses.length && !printer.isFull; next++) {
    if (next > 0) printer.add(" ");
    printer.addTopLevel(addresses[next]!);
  }
  return printer.text;
}

/** What `Error.prototype.toString` would give. */
export function errorText(heap: Heap, error: number, maxLength: number): string {
  const name = heap.textProperty(error, Atom.name, MAX_NAME_LENGTH) ?? "Error";
  return [name, heap.textProperty(error, Atom.message, maxLength)].filter(Boolean).join(": ");
}

class Printer {
  text = "";
  readonly #heap: Heap;
  readonly #unit: Unit;
  readonly #maxLength: number;
  readonly #open: number[] = [];
  #steps = 0;

  constructor(heap: Heap, unit: Unit, maxLength: number) {
    this.#heap = heap;
    this.#unit = unit;
    this.#maxLength = maxLength;
  }

  get isFull(): boolean {
    if (++this.#steps % STEPS_BETWEEN_POLLS === 0) this.#unit.poll();
    return this.text.length >= this.#maxLength || this.#unit.stopped;
  }

  get #room(): number {
    return Math.max(this.#maxLength - this.text.length, 0);
  }

  add(text: string): void {
    this.text += text;
  }

  addTopLevel(address: number): void {
    const text = textAt(this.#heap, address, this.#room);
    if (text === undefined) this.#addValue(address);
    else this.add(text);
  }

  #addValue(address: number): void {
    const object = this.#heap.object(address);
    if (object === 0) return this.add(this.#primitive(address));
    if (this.#open.includes(object)) return this.add("[Circular]");
    this.#open.push(object);
    this.#addObject(object);
    this.#open.pop();
  }

  #primitive(address: number): string {
    const heap = this.#heap;
    const payload = heap.word(address);
    switch (heap.tag(address)) {
      case Tag.int:
        return String(payload);
      case Tag.boolean:
        return String(payload !== 0);
      case Tag.null:
        return "null";
      case Tag.undefined:
        return "undefined";
      case Tag.string:
      case Tag.rope:
        return JSON.stringify(textAt(heap, address, this.#room));
      case Tag.symbol:
        return `Symbol(${flatText(heap, payload, this.#room)})`;
      case Tag.shortBigInt:
        return `${payload}n`;
      case Tag.bigInt:
        return heap.word(payload + 4) > MAX_BIGINT_LIMBS ? "[BigInt]" : `${heap.bigInt(payload)}n`;
      default:
        return Object.is(heap.float(address), -0) ? "-0" : String(heap.float(address));
    }
  }

  #addObject(object: number): void {
    const heap = this.#heap;
    const data = object + JSObject.data;
    const id = heap.classOf(object);
    if (heap.isFunction(object)) {
      const name = heap.textProperty(object, Atom.name, MAX_NAME_LENGTH);
      return this.add(name ? `[Function: ${name}]` : "[Function]");
    }
    if (id === Class.proxy) return this.add("[Proxy]");
    if (id === Class.error) return this.add(errorText(heap, object, this.#room));
    if (id === Class.regExp) return this.add(`/${flatText(heap, heap.word(data), this.#room)}/`);
    if (id === Class.date) {
      const date = new Date(Number(this.#primitive(data)));
      return this.add(date.toJSON() ?? "Invalid Date");
    }
    if (this.#open.length > MAX_DEPTH) return this.add(`[${heap.className(object)}]`);
    if (id === Class.array) return this.#addArray(object);
    if (id === Class.object) return this.#addRecord(object);
    if (id === Class.map || id === Class.set) return this.#addCollection(object, id === Class.map);
    if (id === Class.promise) return this.#addPromise(heap.word(data));
    if (id >= Class.firstTypedArray && id <= Class.lastTypedArray) {
      const length = heap.word(object + JSObject.count);
      this.add(`${heap.className(object)}(${length})`);
      if (id !== Class.uint8Array) return;
      return this.#addList(" []", heap.byteView(object), (byte) => this.add(String(byte)));
    }
    this.add(`[${heap.className(object)}]`);
  }

  #addArray(array: number): void {
    this.#addList("[]", this.#indices(this.#heap.arrayLength(array)), (index) => {
      const address = this.#heap.element(array, index);
      if (address === 0) this.add("<empty>");
      else this.#addValue(address);
    });
  }

  #addRecord(object: number): void {
    const heap = this.#heap;
    const maker =
      heap.prototypeOf(object) && heap.ownValue(heap.prototypeOf(object), Atom.constructor);
    const name = maker && heap.textProperty(heap.object(maker), Atom.name, MAX_NAME_LENGTH);
    if (name && name !== "Object") this.add(`${name} `);
    this.#addList("{}", this.#shownProperties(object), ([index, key]) => {
      this.add(`${identifier.test(key) ? key : JSON.stringify(key)}: `);
      if (heap.propertyFlags(object, index) & Property.kind) this.add("[Getter/Setter]");
      else this.#addValue(heap.propertyAddress(object, index));
    });
  }

  #addCollection(collection: number, hasValues: boolean): void {
    const heap = this.#heap;
    this.add(`${heap.className(collection)}(${heap.entryCount(collection)})`);
    this.#addList(" {}", heap.entries(collection), ([key, value]) => {
      this.#addValue(key);
      if (!hasValues) return;
      this.add(" => ");
      this.#addValue(value);
    });
  }

  #addPromise(data: number): void {
    const state = this.#heap.word(data + JSPromiseData.state);
    if (state === PromiseState.pending) return this.add("Promise { <pending> }");
    this.add(state === PromiseState.rejected ? "Promise { <rejected> " : "Promise { ");
    this.#addValue(data + JSPromiseData.result);
    this.add(" }");
  }

  /** `empty` is how the list looks with no items. */
  #addList<Item>(empty: string, items: Iterable<Item>, addItem: (item: Item) => void): void {
    let separator = " ";
    this.add(empty.slice(0, -1));
    for (const item of items) {
      if (this.isFull) return;
      this.add(separator);
      separator = ", ";
      addItem(item);
    }
    this.add(separator === " " ? empty.slice(-1) : ` ${empty.slice(-1)}`);
  }

  *#shownProperties(object: number): Generator<[index: number, key: string]> {
    const heap = this.#heap;
    for (const index of this.#indices(heap.propertyCount(object))) {
      if (!(heap.propertyFlags(object, index) & Property.enumerable)) continue;
      const key = heap.atomText(heap.propertyAtom(object, index), this.#room);
      if (key !== undefined) yield [index, key];
    }
  }

  *#indices(count: number): Generator<number> {
    for (let index = 0; index < count && !this.isFull; index++) yield index;
  }
}
