import { TidelockError } from "@tidelock/core";
import type { Environment, State, Template } from "@tidelock/core/engine";
import { DATA_END, HEAP_START, INITIAL_PAGES, JSContext, PAGE_BYTES, Slot } from "./layout.js";
import { install } from "./install.js";
import { QuickJsState, type Origin } from "./state.js";
import { Vm } from "./vm.js";

const MAX_IDLE_INSTANCES = 4;

const seeds = new Int32Array(512);
let seedsLeft = 0;

function randomWord(): number {
  if (seedsLeft === 0) seedsLeft = crypto.getRandomValues(seeds).length;
  return seeds[--seedsLeft]!;
}

/** Sets a state up once, and opens others by copying its memory. */
export class Snapshot implements Template {
  readonly #module: WebAssembly.Module;
  readonly #origin: Origin;
  readonly #data: Uint8Array;
  readonly #heap: Uint8Array;
  readonly #idle: Vm[] = [];

  constructor(module: WebAssembly.Module, environment: Environment) {
    this.#module = module;
    const vm = new Vm(this.#module);
    const origin = install(vm, environment);
    this.#data = vm.heap.bytes.slice(0, DATA_END);
    this.#heap = vm.heap.bytes.slice(HEAP_START, vm.exports.heapEnd());
    // Memory never shrinks, so an instance that has grown is not kept.
    const usualBytes = Math.max(vm.heap.bytes.length, INITIAL_PAGES * PAGE_BYTES);
    const recycle = (used: Vm): void => {
      const isKept = this.#idle.length < MAX_IDLE_INSTANCES && used.heap.bytes.length <= usualBytes;
      if (isKept) this.#idle.push(used);
    };
    this.#origin = { ...origin, recycle };
    recycle(vm);
  }

  open(): State {
    const vm = this.#idle.pop() ?? new Vm(this.#module);
    vm.maxBytes = Infinity;
    const heapEnd = HEAP_START + this.#heap.length;
    if (!vm.growTo(heapEnd)) {
      throw new TidelockError(
        "TOO_MANY_SANDBOXES",
        "the process has no memory for another sandbox",
      );
    }
    const { heap } = vm;
    // What the last script left is wiped, so that no fault in the VM can show it to the next.
    heap.bytes.fill(0, heapEnd, vm.exports.heapEnd());
    heap.bytes.set(this.#data);
    heap.bytes.set(this.#heap, HEAP_START);
    const randomState = heap.word(Slot.context) + JSContext.randomState;
    // A state of zero would stay zero.
    heap.setWord(randomState, randomWord() | 1);
    heap.setWord(randomState + 4, randomWord());
    return new QuickJsState(vm, this.#origin);
  }
}
