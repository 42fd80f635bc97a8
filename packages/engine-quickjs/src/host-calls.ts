import type { OutputLevel, ScriptFunction, Value } from "@tidelock/core";
import { argumentCount, HostFailure, ValueError } from "@tidelock/core/engine";
import type { Binding, Reply } from "@tidelock/core/engine";
import type { Budget } from "./budget.js";
import { compileModule } from "./compile.js";
import { currentFrames, formatStack, type Frame } from "./frames.js";
import { inspect } from "./inspect.js";
import { Slot, Tag, VALUE_BYTES } from "./layout.js";
import { Reader } from "./reader.js";
import { HostError, made, write, type Target } from "./writer.js";

/** What stands behind a function that the host gives to scripts. */
export type Callee =
  | { readonly kind: "function"; readonly binding: Binding }
  | { readonly kind: "printer"; readonly level: OutputLevel }
  | { readonly kind: "compileModule" }
  | { readonly kind: "unitNumber" };

/** The state whose script is calling. */
export interface Caller extends Target {
  readonly budget: Budget;
  readonly unitNumber: number;
  readonly handleFor: (object: number) => ScriptFunction;
}

/** A host call for which the script holds a promise. */
interface Pending {
  readonly resolve: number;
  readonly reject: number;
  readonly frames: readonly Frame[];
  readonly bytes: number;
  reply?: Reply;
}

/** What the host keeps for a pending call, besides its arguments. */
const PENDING_CALL_BYTES = 2048;

/** One unit's calls to the host. Any number may be pending while the script goes on. */
export class HostCalls {
  readonly #caller: Caller;
  readonly #pending = new Set<Pending>();
  /** The pending calls that the host has answered, oldest first. */
  readonly #answered = new Set<Pending>();
  #pendingBytes = 0;
  #onAnswer: (() => void) | undefined;

  constructor(caller: Caller) {
    this.#caller = caller;
  }

  /** The place of the oldest call that is pending. */
  get waitingAt(): readonly Frame[] | undefined {
    return this.#pending.values().next().value?.frames;
  }

  /** Leaves the result in `Slot.result`. The arguments lie side by side from `values` on. */
  call(callee: Callee, count: number, values: number): void {
    const { vm, unit, budget } = this.#caller;
    vm.heap.set(Slot.result, Tag.undefined, 0);
    if (unit.stopped) return budget.stop();
    try {
      if (callee.kind === "function") this.#callHost(callee.binding, count, values);
      else if (callee.kind === "printer") this.#print(callee.level, count, values);
      else if (callee.kind === "compileModule") this.#compileModule(values);
      else vm.heap.setNumber(Slot.result, this.#caller.unitNumber);
    } catch (error) {
      if (!(error instanceof ValueError)) throw error;
      this.#raise(error.message);
    }
    if (!unit.stopped) return;
    vm.exports.clear(Slot.result);
    budget.stop();
  }

  /** Settles once the host has answered a call. */
  async answer(): Promise<void> {
    if (this.#answered.size === 0) await new Promise<void>((wake) => (this.#onAnswer = wake));
  }

  /** Settles the script's promise for the oldest answer. Gives false if there is none. */
  deliver(): boolean {
    const call = this.#answered.values().next().value;
    if (call === undefined) return false;
    const { vm } = this.#caller;
    const failure = this.#writeReply(call.reply, Slot.argument);
    if (failure !== undefined) {
      this.#writeReply(new HostError(failure, formatStack(call.frames)), Slot.argument);
    }
    if (this.#caller.unit.stopped) this.#caller.budget.place ??= call.frames;
    else vm.exports.call(failure === undefined ? call.resolve : call.reject, 0, 1, Slot.argument);
    vm.exports.clear(Slot.argument);
    vm.exports.clear(Slot.result);
    this.#forget(call);
    return true;
  }

  /** Leaves the script's promises unsettled for good. */
  dropPending(): void {
    this.#pending.forEach((call) => this.#forget(call));
  }

  #callHost(binding: Binding, count: number, values: number): void {
    const { vm, unit, handleFor } = this.#caller;
    const wanted = argumentCount(binding, count);
    const reader = new Reader(vm.heap, unit, handleFor);
    const args = new Array<Value>(wanted);
    for (let i = 0; i < wanted; i++) args[i] = reader.read(values + VALUE_BYTES * i);

    const reply = unit.callHost(binding, args);
    if (unit.stopped) return;
    if (typeof reply === "object" && reply instanceof Promise) {
      return this.#promise(reply, reader.bytes + PENDING_CALL_BYTES);
    }
    const failure = this.#writeReply(reply, Slot.incoming);
    if (failure === undefined) vm.heap.move(Slot.incoming, Slot.result);
    else this.#raise(failure);
  }

  #promise(reply: Promise<Reply>, bytes: number): void {
    const { vm, unit } = this.#caller;
    // Each pending call may keep its arguments alive in the host, so they share one cap.
    if (this.#pending.size > 0 && this.#pendingBytes + bytes > unit.limits.memoryBytes) {
      return unit.halt("memory");
    }
    vm.heap.set(Slot.result, Tag.object, made(vm.exports.newPromise()));
    const resolve = vm.heap.word(Slot.resolvers);
    const reject = vm.heap.word(Slot.resolvers + VALUE_BYTES);
    const call: Pending = { resolve, reject, frames: currentFrames(vm.heap), bytes };
    this.#pending.add(call);
    this.#pendingBytes += bytes;
    void reply.then((answer) => {
      call.reply = answer;
      this.#answered.add(call);
      this.#onAnswer?.();
    });
  }

  #forget(call: Pending): void {
    this.#pending.delete(call);
    this.#answered.delete(call);
    this.#pendingBytes -= call.bytes;
    this.#caller.vm.exports.releaseObject(call.resolve);
    this.#caller.vm.exports.releaseObject(call.reject);
  }

  /** Gives the message to raise instead, if the host failed or its value cannot cross. */
  #writeReply(reply: Reply, address: number): string | undefined {
    if (typeof reply === "object" && reply instanceof HostFailure) return reply.message;
    try {
      write(this.#caller, reply, address);
      return undefined;
    } catch (error) {
      if (error instanceof ValueError) return error.message;
      throw error;
    }
  }

  #raise(message: string): void {
    const { vm, unit } = this.#caller;
    if (unit.stopped) return;
    this.#writeReply(new HostError(message), Slot.incoming);
    vm.exports.raise(Slot.incoming);
    vm.heap.set(Slot.result, Tag.exception, 0);
  }

  #print(level: OutputLevel, count: number, values: number): void {
    const { vm, unit } = this.#caller;
    const wanted = unit.wantedOutputBytes;
    if (wanted === 0) return unit.print(level, "");
    const addresses = Array.from({ length: count }, (_, i) => values + VALUE_BYTES * i);
    unit.print(level, inspect(vm.heap, unit, addresses, wanted));
    unit.poll();
  }

  #compileModule(values: number): void {
    const { vm, unit, budget, handleFor } = this.#caller;
    const [bytes, name] = new Reader(vm.heap, unit, handleFor).read(values) as [Uint8Array, string];
    budget.lines?.forgetCode();
    compileModule(vm, { name, bytes });
  }
}
