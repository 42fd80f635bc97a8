import { instantiate } from "@tidelock/core/engine";
import { Address, CallInfo, LuaState, Memory, Slot } from "./layout.js";

/** The functions that `rewrite/wat` exports. `L` is the address of a Lua thread. */
export interface Exports {
  readonly memory: WebAssembly.Memory;
  begin_unit(L: number, fuel: number, memory: number, string: number, pages: number): void;
  fuel_left(): number;
  stop(): void;
  load_chunk(L: number): number;
  resume(L: number, argumentCount: number): number;
  recover(L: number): void;
  collect(L: number): void;
  describe_frame(L: number, callInfo: number, withName: number): void;
  make_room(L: number, slots: number): number;
  push_string(L: number, length: number): number;
  push_long_string(L: number, length: number): number;
  push_table(L: number, items: number, fields: number): number;
  push_native(L: number, native: number, upvalue: number): number;
  set_field(L: number, table: number): number;
  touch(L: number, table: number): void;
  keep(L: number, id: number, tag: number): number;
}

/** What the VM calls out to. `rewrite/wat` describes each. */
export interface Host {
  onRefuel(L: number): number;
  onPoll(L: number): boolean;
  onHalt(reason: number): void;
  onLocate(L: number): boolean;
  onCall(L: number, binding: number, canWait: number): number;
  onAnswer(L: number): number;
  onPrint(L: number, level: number): number;
  onRead(address: number, maxLength: number): number;
}

/** One WebAssembly instance, which holds one Lua state. */
export class Machine {
  readonly vm: Exports;
  /** The state that is using the instance. */
  host: Host | undefined;
  // Any call into the VM may grow the memory and replace these, so do not hold one across a call.
  bytes!: Uint8Array;
  words!: Int32Array;
  floats!: Float64Array;

  constructor(module: WebAssembly.Module) {
    const host = {
      refuel: (L: number) => this.host!.onRefuel(L),
      poll: (L: number) => this.host!.onPoll(L),
      halt: (reason: number) => this.host!.onHalt(reason),
      locate: (L: number) => this.host!.onLocate(L),
      call: (L: number, binding: number, canWait: number) => this.host!.onCall(L, binding, canWait),
      answer: (L: number) => this.host!.onAnswer(L),
      print: (L: number, level: number) => this.host!.onPrint(L, level),
      read: (address: number, maxLength: number) => this.host!.onRead(address, maxLength),
      grown: () => this.#view(),
      entropy,
    };
    this.vm = instantiate(module, { host });
    this.#view();
  }

  get pages(): number {
    return this.bytes.length / Memory.pageBytes;
  }

  get heapEnd(): number {
    return this.word(Address.heapEnd);
  }

  growTo(pages: number): void {
    if (pages <= this.pages) return;
    this.vm.memory.grow(pages - this.pages);
    this.#view();
  }

  word(address: number): number {
    return this.words[address >> 2]!;
  }

  byte(address: number): number {
    return this.bytes[address]!;
  }

  /** The first free slot of a thread's stack. */
  top(L: number): number {
    return this.word(L + LuaState.top);
  }

  setTop(L: number, slot: number): void {
    this.words[(L + LuaState.top) >> 2] = slot;
  }

  /** The first argument of the native function that a thread is running, or its first result. */
  firstArgument(L: number): number {
    return this.word(this.word(L + LuaState.callInfo) + CallInfo.func) + Slot.size;
  }

  #view(): void {
    const { buffer } = this.vm.memory;
    this.bytes = new Uint8Array(buffer);
    this.words = new Int32Array(buffer);
    this.floats = new Float64Array(buffer);
  }
}

/** A trap or an overflow of the host's stack may have left the VM's own code half done. */
export function breaksVm(error: unknown): boolean {
  return error instanceof WebAssembly.RuntimeError || error instanceof RangeError;
}

function entropy(): bigint {
  return crypto.getRandomValues(new BigInt64Array(1))[0]!;
}
