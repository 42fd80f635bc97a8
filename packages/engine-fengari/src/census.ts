import { luaD_shrinkstack } from "./vm/fengari.js";
import type { CallInfo, CClosure, LClosure, Proto, Thread, TValue } from "./vm/fengari.js";
import { tick } from "./vm/meter.js";
import type { Node } from "./vm/nodes.js";
import { sizes } from "./vm/sizes.js";
import type { LuaString } from "./vm/string.js";
import type { Table } from "./vm/table.js";
import * as tag from "./vm/tags.js";

/** Lua keeps one copy of each string up to this length. */
const MAX_SHORT_STRING = 40;

// Marks are unique across states, because states share some strings and prototypes.
let lastMark = 0;

/** One walk over all that a state can reach. A stop may end it at any point. */
export class Census {
  #bytes = 0;
  readonly #mark = ++lastMark;
  readonly #pendingTypes: number[] = [];
  readonly #pending: unknown[] = [];
  readonly #upvalues = new Set<TValue>();
  readonly #withRemovedKeys: Table[] = [];
  /** The short strings that a traversal in progress may pass to `next`. */
  readonly #stackKeys = new Set<unknown>();
  readonly #shortStrings: Map<string, LuaString> | undefined;

  /** An exact census also makes equal short strings one. */
  constructor(exact: boolean) {
    this.#shortStrings = exact ? new Map() : undefined;
  }

  addRoot(type: number, value: unknown): void {
    this.#visit(type, value);
  }

  /** The bytes that the roots keep alive. */
  total(): number {
    for (let type; (type = this.#pendingTypes.pop()) !== undefined;) {
      const object = this.#pending.pop();
      if (type === tag.TABLE) this.#table(object as Table);
      else if (type === tag.LUA_FUNCTION) this.#luaClosure(object as LClosure);
      else if (type === tag.NATIVE_CLOSURE) this.#nativeClosure(object as CClosure);
      else this.#thread(object as Thread);
    }
    for (const { nodes } of this.#withRemovedKeys) {
      nodes!.sweep((node) => this.#isUnreachableKey(node));
      this.#bytes += nodes!.removed * sizes.node;
    }
    return this.#bytes;
  }

  /** Gives the value to keep in place of `value`. */
  #visit(type: number, value: unknown): unknown {
    tick();
    if (type === tag.STRING) return this.#string(value as LuaString);
    if (isObject(type)) {
      if (this.#isNew(value as Marked)) {
        this.#pendingTypes.push(type);
        this.#pending.push(value);
      }
    } else if (type === tag.LIGHT_USERDATA && value !== null) this.#bytes += sizes.matchState;
    return value;
  }

  #cell(cell: TValue | undefined): void {
    if (cell === undefined) return tick();
    const kept = this.#visit(cell.type, cell.value);
    if (cell.type === tag.STRING) cell.value = kept;
  }

  #isNew(object: Marked): boolean {
    if (object.mark === this.#mark) return false;
    object.mark = this.#mark;
    return true;
  }

  #string(string: LuaString): LuaString {
    if (string.mark === this.#mark) return string;
    if (this.#shortStrings !== undefined && string.bytes.length <= MAX_SHORT_STRING) {
      const known = this.#shortStrings.get(string.key);
      if (known !== undefined) return known;
      this.#shortStrings.set(string.key, string);
    }
    string.survive(this.#mark);
    this.#bytes += sizes.string + string.bytes.length;
    return string;
  }

  #table(table: Table): void {
    const { items, nodes, metatable } = table;
    this.#bytes += sizes.table + items.length * sizes.slot;
    if (metatable !== null) this.#visit(tag.TABLE, metatable);
    for (let i = 0; i < items.length; i++) this.#cell(items[i]);
    if (nodes === undefined) return;
    this.#bytes += (nodes.size - nodes.removed) * sizes.node;
    if (nodes.removed > 0) this.#withRemovedKeys.push(table);
    for (let node = nodes.first; node !== undefined; node = node.next) {
      if (node.value !== undefined) node.key = this.#visit(node.keyType, node.key);
      this.#cell(node.value);
    }
  }

  #luaClosure({ p, upvals }: LClosure): void {
    this.#bytes += sizes.closure + upvals.length * sizes.upvaluePointer;
    if (p !== null) this.#prototype(p);
    for (const upvalue of upvals) {
      if (upvalue === undefined || this.#upvalues.has(upvalue)) continue;
      this.#upvalues.add(upvalue);
      this.#bytes += sizes.upvalue;
      this.#cell(upvalue);
    }
  }

  #nativeClosure({ upvalue }: CClosure): void {
    this.#bytes += sizes.closure + upvalue.length * sizes.slot;
    for (const cell of upvalue) this.#cell(cell);
  }

  // Functions nest at most 200 deep, so this can recurse.
  #prototype(prototype: Proto): void {
    if (!this.#isNew(prototype)) return;
    const { code, k, p, locvars, upvalues, source } = prototype;
    const items = code.length + k.length + locvars.length + upvalues.length;
    this.#bytes += sizes.prototype + items * sizes.prototypeItem;
    if (source !== null) this.#string(source);
    for (const constant of k) this.#cell(constant);
    for (const { varname } of locvars) this.#visit(tag.STRING, varname);
    for (const { name } of upvalues) this.#visit(tag.STRING, name);
    for (const inner of p) this.#prototype(inner);
  }

  #thread(thread: Thread): void {
    luaD_shrinkstack(thread);
    this.#bytes += sizes.thread + thread.stack.length * sizes.slot;
    for (let call: CallInfo | null = thread.ci; call !== null; call = call.previous) {
      this.#bytes += sizes.call + call.bufferBytes;
    }
    for (let i = 0; i < thread.top; i++) {
      const cell = thread.stack[i];
      this.#cell(cell);
      const string = cell?.type === tag.STRING ? (cell.value as LuaString) : undefined;
      if (string && string.bytes.length <= MAX_SHORT_STRING) this.#stackKeys.add(string.key);
    }
  }

  /** A removed key is needed only while the script could still go on with a traversal from it. */
  #isUnreachableKey({ keyType, key, hash }: Node): boolean {
    if (keyType !== tag.STRING && !isObject(keyType)) return false;
    return (
      (key as Marked).mark !== this.#mark && !(keyType === tag.STRING && this.#stackKeys.has(hash))
    );
  }
}

interface Marked {
  mark: number;
}

function isObject(type: number): boolean {
  return (
    type === tag.TABLE ||
    type === tag.LUA_FUNCTION ||
    type === tag.NATIVE_CLOSURE ||
    type === tag.THREAD
  );
}
