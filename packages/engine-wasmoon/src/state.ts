import { toDisplayText, type ScriptError, type Text } from "@tidelock/core";
import { FunctionTable, Grace, ValueError } from "@tidelock/core/engine";
import type { Binding, Chunk, Outcome, State, Unit } from "@tidelock/core/engine";
import { bytecodeError, isScriptFrame, runtimeError, syntaxError } from "@tidelock/core/lua";
import { unprintableError, vmFailure, type Frame } from "@tidelock/core/lua";
import { Writer } from "./copy-in.js";
import { Reader, typeNameAt } from "./copy-out.js";
import { framesOf } from "./frames.js";
import { HostCalls } from "./host-calls.js";
import { Address, Halt, Slot, Status, Tag } from "./layout.js";
import { breaksVm, type Host, type Machine } from "./machine.js";
import { Meter } from "./meter.js";
import { lengthOf, readString } from "./strings.js";

/** What the states of one runtime share. */
export interface Origin {
  /** The address of the main thread. */
  readonly L: number;
  readonly bindings: readonly Binding[];
  /** Takes back a machine that is still sound. */
  recycle(machine: Machine): void;
}

/** One Lua state: runs its units and answers the VM's calls. */
export class WasmState implements State, Host {
  readonly functions = new FunctionTable();
  readonly writer: Writer;
  readonly #machine: Machine;
  readonly #origin: Origin;
  readonly #meter: Meter;
  readonly #reader: Reader;
  readonly #calls: HostCalls;
  #unit!: Unit;
  #unread: Uint8Array | undefined;
  #stopFrames: Frame[] | undefined;
  #grace: Grace | undefined;
  #lost = false;

  constructor(machine: Machine, origin: Origin) {
    this.#machine = machine;
    this.#origin = origin;
    this.#meter = new Meter(machine);
    this.#reader = new Reader(machine, this.functions);
    this.writer = new Writer(machine, this.functions, () => this.#unit.poll());
    this.#calls = new HostCalls(machine, this.#reader, this.writer);
    machine.host = this;
  }

  get instructions(): number {
    return this.#meter.instructions;
  }

  get peakMemoryBytes(): number {
    return this.#meter.peakMemoryBytes;
  }

  resetMeter(): void {
    this.#meter.reset();
  }

  run(chunk: Chunk, unit: Unit): Outcome | Promise<Outcome> {
    try {
      const error = this.#compile(chunk, unit);
      return error ? { error } : this.#resume(0);
    } catch (error) {
      return this.#interrupted(error);
    }
  }

  check(chunk: Chunk, unit: Unit): Outcome {
    try {
      return { error: this.#compile(chunk, unit) };
    } catch (error) {
      return this.#interrupted(error);
    }
  }

  call(functionId: number, args: readonly unknown[], unit: Unit): Outcome | Promise<Outcome> {
    return this.invoke(functionId, unit, () => this.writer.writeAll(this.#origin.L, args));
  }

  /** Calls a function with whatever `pushArguments` pushes. */
  invoke(functionId: number, unit: Unit, pushArguments: () => void): Outcome | Promise<Outcome> {
    const { L } = this.#origin;
    let isCopying = true;
    try {
      this.#begin(unit);
      this.writer.writeFunction(L, functionId);
      pushArguments();
      isCopying = false;
      return this.#resume((this.#machine.top(L) - this.#machine.firstArgument(L)) / Slot.size - 1);
    } catch (error) {
      if (isCopying && !unit.stopped && !breaksVm(error)) throw error;
      return this.#interrupted(error);
    }
  }

  close(): void {
    this.#machine.host = undefined;
    if (!this.#lost) this.#origin.recycle(this.#machine);
  }

  onRefuel(L: number): number {
    return this.#meter.refuel(L, this.#unit);
  }

  onPoll(L: number): boolean {
    if (!this.#unit.poll() || this.#lost) return this.#unit.stopped;
    if (!(this.#grace ??= new Grace()).isOver()) return true;
    this.#lost = true;
    if (this.#stopFrames === undefined) this.onLocate(L);
    // An exception is the one way out of code that cannot unwind. Nothing in the VM catches it.
    throw new WebAssembly.RuntimeError("abandoned");
  }

  onHalt(reason: number): void {
    if (reason === Halt.memory) this.#meter.hasRunOutOfMemory = true;
    this.#unit.halt(reason === Halt.memory ? "memory" : "string");
  }

  onLocate(L: number): boolean {
    this.#stopFrames = framesOf(this.#machine, L, true);
    return this.#stopFrames.some(isScriptFrame);
  }

  onCall(L: number, binding: number, canWait: number): number {
    return this.#calls.call(L, this.#origin.bindings[binding]!, canWait !== 0, this.#unit);
  }

  onAnswer(L: number): number {
    return this.#calls.answer(L, this.#unit);
  }

  onPrint(L: number, level: number): number {
    return this.#calls.print(L, level, this.#unit);
  }

  onRead(address: number, maxLength: number): number {
    const unread = this.#unread;
    if (unread === undefined) return 0;
    const isLast = unread.length <= maxLength;
    this.#machine.bytes.set(isLast ? unread : unread.subarray(0, maxLength), address);
    this.#unread = isLast ? undefined : unread.subarray(maxLength);
    return isLast ? unread.length : maxLength;
  }

  #begin(unit: Unit): void {
    const { L } = this.#origin;
    this.#unit = unit;
    this.#stopFrames = this.#grace = undefined;
    this.#meter.begin(L, unit);
    this.functions.takeReleased()?.forEach((id) => this.#machine.vm.keep(L, id, Tag.nil));
  }

  /** Leaves the compiled function on the stack, or gives the reason why not. */
  #compile(chunk: Chunk, unit: Unit): ScriptError | undefined {
    const { L } = this.#origin;
    this.#begin(unit);
    const refusal = bytecodeError(chunk);
    if (refusal) return refusal;
    this.writer.write(L, `@${chunk.name}`);
    this.#unread = chunk.bytes;
    const status = this.#machine.vm.load_chunk(L);
    this.#unread = undefined;
    if (status === Status.ok) return undefined;
    const error = syntaxError(toDisplayText(this.#errorText()), chunk);
    return { ...error, line: error.line ?? this.#machine.word(Address.compiledLine) };
  }

  #resume(argumentCount: number): Outcome | Promise<Outcome> {
    const status = this.#machine.vm.resume(this.#origin.L, argumentCount);
    return status === Status.yield ? this.#resumeWhenAnswered() : this.#outcome(status);
  }

  async #resumeWhenAnswered(): Promise<Outcome> {
    try {
      // A loop, not a chain of promises, which would grow with every wait.
      for (;;) {
        await this.#calls.answered(this.#unit);
        const status = this.#machine.vm.resume(this.#origin.L, 0);
        if (status !== Status.yield) return this.#outcome(status);
      }
    } catch (error) {
      return this.#interrupted(error);
    }
  }

  #outcome(status: number): Outcome {
    const { L } = this.#origin;
    if (status !== Status.ok) return { error: this.#recover() };
    if (this.#unit.discardValues || this.#unit.stopped) return {};
    const first = this.#machine.firstArgument(L);
    const count = (this.#machine.top(L) - first) / Slot.size;
    return { values: this.#reader.read(L, first, count, this.#unit) };
  }

  /** The failed calls are still on the stack here, so a traceback needs no message handler. */
  #recover(): ScriptError {
    const frames = this.#unit.stopped ? [] : framesOf(this.#machine, this.#origin.L, true);
    this.#machine.vm.recover(this.#origin.L);
    if (!this.#unit.stopped) return runtimeError(this.#errorText(), frames);
    return runtimeError("", this.#stopFrames ?? frames);
  }

  #errorText(): Text {
    const machine = this.#machine;
    const slot = machine.top(this.#origin.L) - Slot.size;
    const type = typeNameAt(machine, slot);
    if (type !== "string") return unprintableError(type);
    return readString(machine, machine.word(slot), lengthOf(machine, machine.word(slot)));
  }

  /** A value that cannot cross is an ordinary error. Anything else broke off the VM's own code. */
  #interrupted(error: unknown): Outcome {
    if (error instanceof ValueError) return { error: runtimeError(error.message, []) };
    this.#lost = true;
    return { error: runtimeError(vmFailure(error), this.#stopFrames ?? []), stateLost: true };
  }
}
