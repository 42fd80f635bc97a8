import { instantiate } from "@tidelock/core/engine";
import { Heap } from "./heap.js";
import { JSRuntime, MAX_PAGES, PAGE_BYTES, Slot } from "./layout.js";

/**
 * What the rewritten binary exports. A pointer of 0 means that the VM refused to allocate. Where
 * the result is a flag, 0 means that an exception is pending, and 1 that `Slot.result` is set.
 */
export interface Exports {
  readonly memory: WebAssembly.Memory;
  create(): void;
  heapEnd(): number;
  collect(): void;

  fuel(): number;
  refuel(amount: number): void;
  setCaps(heapBytes: number, heapCeilingBytes: number, stringBytes: number): void;
  /** Sets the heap's peak and gives the one before. */
  swapPeak(bytes: number): number;
  /** Makes the VM unwind, and run no instruction until `resume`. */
  stop(): void;
  resume(stackLimit: number): void;

  allocate(bytes: number): number;
  deallocate(block: number): void;
  /** Lets go of the value at an address and leaves `undefined` there. */
  clear(address: number): void;
  releaseObject(object: number): void;
  newString(length: number, isWide: number): number;
  /** Takes over the string. */
  newAtom(string: number): number;
  releaseAtom(atom: number): void;
  newObject(): number;
  /** The caller sets every property before the VM runs again. */
  newObjectOfShape(shape: number): number;
  newError(): number;
  /** Gives the address of the new property's value. */
  addProperty(object: number, atom: number, flags: number): number;
  newArray(length: number): number;
  /** A function that calls the hook `call` with this id. */
  newFunction(id: number): number;
  /** Also sets `Slot.resolvers`. */
  newPromise(): number;

  /** Both texts end in a NUL. */
  compile(source: number, length: number, name: number, flags: number): number;
  /** Runs what `compile` gave. */
  evaluate(): number;
  call(callee: number, receiver: number, count: number, values: number): number;
  construct(callee: number, count: number, values: number): number;
  /** Throws the value at an address. */
  raise(address: number): void;
  takeException(address: number): void;
  /** Takes the first job off the queue, and runs it or not. */
  nextJob(runs: number): number;
}

/** What the VM calls while it runs. */
export interface Hooks {
  /** The fuel is spent, or the heap is over its cap. The next instruction waits for this. */
  checkpoint(): void;
  /** The VM has worked for a while, anywhere in its code. Do not call into it, but to `stop`. */
  tick(): void;
  refuse(refusal: number): void;
  /** A stop has reached a script function, whose place is now exact. */
  unwinding(): void;
  /** A promise was rejected with no handler, or has got one since. */
  rejection(promise: number, isHandled: number): void;
  /** Leaves its result in `Slot.result`. */
  call(id: number, count: number, values: number): void;
}

/** Thrown through a VM that does not unwind. */
export const abandonment = new Error("the VM was abandoned");

/** Whether an exception has gone through the VM's own frames, which leaves it unusable. */
export function isFatal(error: unknown): error is Error {
  const isStackOverflow = error instanceof RangeError || (error as Error)?.name === "InternalError";
  return error === abandonment || error instanceof WebAssembly.RuntimeError || isStackOverflow;
}

/** Growing is slow, so the memory grows by at least this share. */
const GROWTH = 1.25;

/** One instance of the binary, with a memory of its own. */
export class Vm {
  readonly exports: Exports;
  readonly heap: Heap;
  /** Set by the state that has the instance. */
  hooks: Hooks | undefined;
  /** The memory grows no further, however fragmented the heap is. */
  maxBytes = Infinity;

  constructor(module: WebAssembly.Module) {
    const hooks: Hooks = {
      checkpoint: () => this.hooks!.checkpoint(),
      tick: () => this.hooks?.tick(),
      refuse: (refusal) => this.hooks!.refuse(refusal),
      unwinding: () => this.hooks!.unwinding(),
      rejection: (promise, isHandled) => this.hooks!.rejection(promise, isHandled),
      call: (id, count, values) => this.hooks!.call(id, count, values),
    };
    const grow = (bytes: number): boolean => this.growTo(bytes >>> 0);
    this.exports = instantiate<Exports>(module, { host: { ...hooks, grow } });
    this.heap = new Heap(this.exports.memory.buffer);
  }

  get usedBytes(): number {
    return this.heap.runtimeField(JSRuntime.mallocSize);
  }

  get hasJob(): boolean {
    const list = this.heap.word(Slot.runtime) + JSRuntime.jobList;
    return this.heap.word(list) !== list;
  }

  /** Whether the memory now holds `bytes`. */
  growTo(bytes: number): boolean {
    const current = this.heap.bytes.length;
    if (bytes <= current) return true;
    const most = Math.min(this.maxBytes, MAX_PAGES * PAGE_BYTES);
    if (bytes > most) return false;
    const wanted = Math.min(Math.max(bytes, current * GROWTH), most);
    try {
      this.exports.memory.grow(Math.ceil((wanted - current) / PAGE_BYTES));
    } catch {
      return false;
    }
    this.heap.attach(this.exports.memory.buffer);
    return true;
  }
}
