import type { TValue } from "./fengari.js";
import { allocate, pollAfterTicks, tick } from "./meter.js";
import { sizes } from "./sizes.js";
import type { LuaString } from "./string.js";

/** Up to this many nodes are searched in turn, which is as quick as a `Map` and far smaller. */
const MAX_UNINDEXED = 8;

/** V8 hashes a much longer string by its length alone, so one look-up may compare many. */
const MAX_CHEAP_KEY_BYTES = 1024;

export class Node {
  next: Node | undefined = undefined;

  constructor(
    /** The key as a `Map` compares it. */
    readonly hash: unknown,
    readonly keyType: number,
    public key: unknown,
    /** Unset once the key is removed. The node stays, so that a traversal can go on from it. */
    public value: TValue | undefined,
  ) {}
}

export function hashOfString(key: LuaString): string {
  if (key.bytes.length > MAX_CHEAP_KEY_BYTES) pollAfterTicks();
  return key.key;
}

/** A table's hash part, in order of insertion. */
export class Nodes {
  first: Node | undefined = undefined;
  /** Removed keys included. */
  size = 0;
  removed = 0;
  #last: Node | undefined = undefined;
  #index: Map<unknown, Node> | undefined = undefined;

  find(hash: unknown): Node | undefined {
    if (this.#index !== undefined) return this.#index.get(hash);
    let node = this.first;
    while (node !== undefined && node.hash !== hash) node = node.next;
    return node;
  }

  /** Takes `value` over. A stop leaves the entries as they were. */
  put(hash: unknown, keyType: number, key: unknown, value: TValue): void {
    const known = this.find(hash);
    if (known !== undefined) {
      if (known.value === undefined) this.removed--;
      known.value = value;
      return;
    }
    this.compact();
    allocate(sizes.node);
    const node = new Node(hash, keyType, key, value);
    if (this.#last === undefined) this.first = node;
    else this.#last.next = node;
    this.#last = node;
    this.size++;
    if (this.#index !== undefined) this.#index.set(hash, node);
    else if (this.size > MAX_UNINDEXED) this.#buildIndex();
  }

  /** Removes a key, and gives the value that it had. */
  take(hash: unknown): TValue | undefined {
    const node = this.find(hash);
    if (node?.value === undefined) return undefined;
    const { value } = node;
    node.value = undefined;
    this.removed++;
    return value;
  }

  /** Call only when a key is added, which no traversal may outlive. */
  compact(): void {
    if (this.removed > this.size >> 1) this.sweep(() => true);
  }

  /** Unlinks the nodes of removed keys that `isUnused` agrees to. */
  sweep(isUnused: (node: Node) => boolean): void {
    let kept: Node | undefined;
    for (let node = this.first; node !== undefined; node = node.next) {
      tick();
      if (node.value !== undefined || !isUnused(node)) {
        kept = node;
        continue;
      }
      if (typeof node.hash === "string" && node.hash.length > MAX_CHEAP_KEY_BYTES) pollAfterTicks();
      if (kept === undefined) this.first = node.next;
      else kept.next = node.next;
      if (this.#last === node) this.#last = kept;
      this.#index?.delete(node.hash);
      this.size--;
      this.removed--;
    }
  }

  #buildIndex(): void {
    this.#index = new Map();
    for (let node = this.first; node !== undefined; node = node.next) {
      this.#index.set(node.hash, node);
    }
  }
}
