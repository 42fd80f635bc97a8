import type { Binding, Environment, State, Template } from "@tidelock/core/engine";
import { install } from "./install.js";
import { Address, Memory } from "./layout.js";
import { Machine } from "./machine.js";
import { WasmState, type Origin } from "./state.js";

/** Enough for a few runs that overlap because they wait for the host. */
const MAX_POOLED = 16;
/** Room for a small script to run without growing the memory, which keeps a machine from the pool. */
const FREE_HEAP_BYTES = 32 * 1024;
const MAX_SPARE_PAGES = 1024;

/** Builds a state once, and makes each new one by copying its memory. */
export class Snapshot implements Template, Origin {
  readonly L: number;
  readonly bindings: readonly Binding[];
  readonly #module: WebAssembly.Module;
  readonly #statics: Uint8Array;
  readonly #heap: Uint8Array;
  readonly #pages: number;
  readonly #pool: Machine[] = [];
  /**
   * One machine that has grown, whose pages the next fresh run need not fault in again. A memory
   * cannot shrink, so it is held weakly, and never given to a state that lives on. It sits in a
   * list because a `WeakRef` keeps each of its targets until the current task ends.
   */
  #spare: WeakRef<Machine[]> | undefined;

  constructor(module: WebAssembly.Module, environment: Environment) {
    const machine = new Machine(module);
    ({ L: this.L, bindings: this.bindings } = install(machine, environment));
    // Even if the prelude drew a random number, each state must seed itself.
    machine.words[Address.isSeeded >> 2] = 0;
    const roomyPages = Math.ceil((machine.heapEnd + FREE_HEAP_BYTES) / Memory.pageBytes);
    machine.growTo(roomyPages);
    machine.words[Address.pages >> 2] = machine.pages;
    this.#module = module;
    this.#statics = machine.bytes.slice(0, Address.staticsEnd);
    this.#heap = machine.bytes.slice(Address.heapStart, machine.heapEnd);
    this.#pages = machine.pages;
    this.#pool.push(machine);
  }

  open(isForOneUnit: boolean): State {
    const spare = isForOneUnit ? this.#spare?.deref()?.pop() : undefined;
    const machine = spare ?? this.#pool.pop() ?? new Machine(this.#module);
    machine.growTo(this.#pages);
    // Wipes what the last script left beyond the snapshot, so that no fault can show it to the next.
    machine.bytes.fill(0, Address.heapStart + this.#heap.length, machine.heapEnd);
    machine.bytes.set(this.#statics);
    machine.bytes.set(this.#heap, Address.heapStart);
    return new WasmState(machine, this);
  }

  recycle(machine: Machine): void {
    if (machine.pages === this.#pages) {
      if (this.#pool.length < MAX_POOLED) this.#pool.push(machine);
    } else if (machine.pages <= MAX_SPARE_PAGES) {
      const holder = this.#spare?.deref();
      if (holder) holder[0] = machine;
      else this.#spare = new WeakRef([machine]);
    }
  }
}
