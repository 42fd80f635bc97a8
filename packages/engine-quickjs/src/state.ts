import { Multiple, type ScriptError, type ScriptFunction } from "@tidelock/core";
import { FunctionTable, ValueError } from "@tidelock/core/engine";
import type { Chunk, Outcome, State, Unit } from "@tidelock/core/engine";
import { Budget } from "./budget.js";
import { compile } from "./compile.js";
import { errorAt, thrownError } from "./errors.js";
import { HostCalls, type Callee, type Caller } from "./host-calls.js";
import { Class, Compile, JSObject, JSPromiseData, PromiseState, Slot, Tag } from "./layout.js";
import { Reader } from "./reader.js";
import { isFatal, type Hooks, type Vm } from "./vm.js";
import { write, type Intrinsics } from "./writer.js";

/** What all states of a runtime start from. */
export interface Origin {
  readonly callees: readonly Callee[];
  readonly intrinsics: Intrinsics;
  readonly baseBytes: number;
  /** Takes back the instance of a closed state. */
  recycle(vm: Vm): void;
}

const neverSettles = "the script is waiting for a promise that nothing will settle";

/**
 * One QuickJS runtime and its event loop. A unit ends when its own function has finished and
 * neither a job nor a host call is left, or at its first uncaught error or stop.
 */
export class QuickJsState implements State, Caller {
  readonly functions = new FunctionTable();
  readonly vm: Vm;
  readonly budget: Budget;
  unit!: Unit;
  unitNumber = 0;
  readonly #origin: Origin;
  #calls: HostCalls | undefined;
  /** The functions that the host holds, each with a reference of its own. */
  #held: Set<number> | undefined;
  /** Rejected promises with no handler yet, each with a reference of its own. */
  #unhandled: Set<number> | undefined;
  #isLost = false;

  constructor(vm: Vm, origin: Origin) {
    this.vm = vm;
    this.#origin = origin;
    const budget = (this.budget = new Budget(vm, origin.baseBytes));
    vm.hooks = {
      checkpoint: () => budget.checkpoint(),
      tick: () => budget.tick(),
      refuse: (refusal) => budget.refuse(refusal),
      unwinding: () => budget.notePlace(),
      rejection: (promise, isHandled) => this.#trackRejection(promise, isHandled),
      call: (id, count, values) => {
        (this.#calls ??= new HostCalls(this)).call(origin.callees[id]!, count, values);
      },
    } satisfies Hooks;
  }

  get intrinsics(): Intrinsics {
    return this.#origin.intrinsics;
  }

  get instructions(): number {
    return this.budget.instructions;
  }

  get peakMemoryBytes(): number {
    return this.budget.peakMemoryBytes;
  }

  readonly handleFor = (object: number): ScriptFunction => {
    const handle = this.functions.handleFor(object);
    if (!(this.#held ??= new Set()).has(object)) this.#held.add(this.vm.heap.retain(object));
    return handle;
  };

  resetMeter(): void {
    this.budget.reset();
  }

  run(chunk: Chunk, unit: Unit): Outcome | Promise<Outcome> {
    const { vm } = this;
    return this.#execute(unit, () => compile(vm, chunk, Compile.script) && !!vm.exports.evaluate());
  }

  check(chunk: Chunk, unit: Unit): Outcome {
    return this.#execute(unit, () => {
      const compiled = compile(this.vm, chunk, Compile.script);
      this.vm.exports.clear(Slot.result);
      return compiled;
    }) as Outcome;
  }

  call(functionId: number, args: readonly unknown[], unit: Unit): Outcome | Promise<Outcome> {
    const { heap, exports } = this.vm;
    return this.#execute(unit, () => {
      write(this, new Multiple(args), Slot.argument);
      const values = heap.word(heap.word(Slot.argument) + JSObject.elements);
      const returned = exports.call(functionId, 0, args.length, values);
      exports.clear(Slot.argument);
      return returned === 1;
    });
  }

  close(): void {
    this.vm.hooks = undefined;
    if (!this.#isLost) this.#origin.recycle(this.vm);
  }

  /** `start` leaves a value in `Slot.result`, or gives false with an exception pending. */
  #execute(unit: Unit, start: () => boolean): Outcome | Promise<Outcome> {
    this.unit = unit;
    this.unitNumber++;
    this.budget.begin(unit);
    const outcome = this.#enter(() => {
      this.functions.takeReleased()?.forEach((object) => {
        if (this.#held?.delete(object)) this.vm.exports.releaseObject(object);
      });
      this.budget.start();
      if (!start()) return this.#uncaught();
      this.vm.heap.move(Slot.result, Slot.outcome);
      return this.#advance();
    });
    return outcome ?? this.#waitForHost();
  }

  async #waitForHost(): Promise<Outcome> {
    for (;;) {
      await this.unit.idleUntil(this.#calls!.answer());
      const outcome = this.#enter(() => this.#advance());
      if (outcome !== undefined) return outcome;
    }
  }

  /** Runs `step` in the VM. It gives the unit's outcome, or nothing if the script must wait. */
  #enter(step: () => Outcome | undefined): Outcome | undefined {
    let outcome: Outcome | undefined;
    try {
      try {
        outcome = step();
      } catch (error) {
        if (!(error instanceof ValueError)) throw error;
        // An argument of `call` cannot cross.
        if (!this.unit.stopped) throw error;
        outcome = {};
      }
      if (outcome === undefined) return undefined;
      if (!this.unit.stopped) this.budget.checkMemory();
      if (this.unit.stopped) outcome = this.#stopped();
      this.#tidy();
      return outcome;
    } catch (error) {
      if (error instanceof ValueError) throw error;
      return this.#lose(error);
    }
  }

  #advance(): Outcome | undefined {
    const { vm, unit } = this;
    const { heap } = vm;
    const returned = heap.object(Slot.outcome);
    const isPromise = returned !== 0 && heap.classOf(returned) === Class.promise;
    const promise = isPromise ? heap.word(returned + JSObject.data) : 0;
    const state = (): number =>
      isPromise ? heap.word(promise + JSPromiseData.state) : PromiseState.fulfilled;

    while (!unit.stopped && state() !== PromiseState.rejected) {
      if (vm.hasJob) {
        if (!vm.exports.nextJob(1)) return this.#uncaught();
      } else if (!this.#calls?.deliver()) {
        if (this.#calls?.waitingAt) return undefined;
        break;
      }
    }
    if (unit.stopped) return {};
    const result = isPromise ? promise + JSPromiseData.result : Slot.outcome;
    if (state() === PromiseState.rejected) return { error: thrownError(heap, result, unit) };
    const error = this.#unhandledRejection();
    if (error !== undefined) return { error };
    if (state() === PromiseState.pending) return { error: errorAt(neverSettles, []) };
    return this.#returned(result);
  }

  #returned(address: number): Outcome {
    const { heap } = this.vm;
    if (this.unit.discardValues || heap.tag(address) === Tag.undefined) return {};
    try {
      return { values: [new Reader(heap, this.unit, this.handleFor).read(address)] };
    } catch (error) {
      if (error instanceof ValueError) return { error: errorAt(error.message, []) };
      throw error;
    }
  }

  #uncaught(): Outcome {
    const { heap, exports } = this.vm;
    exports.clear(Slot.outcome);
    exports.takeException(Slot.outcome);
    return this.unit.stopped ? {} : { error: thrownError(heap, Slot.outcome, this.unit) };
  }

  #unhandledRejection(): ScriptError | undefined {
    const promise = this.#unhandled?.values().next().value;
    if (promise === undefined) return undefined;
    const reason = this.vm.heap.word(promise + JSObject.data) + JSPromiseData.result;
    return thrownError(this.vm.heap, reason, this.unit);
  }

  #trackRejection(promise: number, isHandled: number): void {
    if (!isHandled) (this.#unhandled ??= new Set()).add(this.vm.heap.retain(promise));
    else if (this.#unhandled?.delete(promise)) this.vm.exports.releaseObject(promise);
  }

  #stopped(): Outcome {
    this.budget.stop();
    return { error: errorAt("", this.budget.place ?? this.#calls?.waitingAt ?? []) };
  }

  /** Nothing that one unit has queued or is waiting for runs in the next. */
  #tidy(): void {
    const { exports } = this.vm;
    this.#calls?.dropPending();
    this.#unhandled?.forEach((promise) => exports.releaseObject(promise));
    this.#calls = this.#unhandled = undefined;
    while (this.vm.hasJob) exports.nextJob(0);
    exports.clear(Slot.outcome);
    exports.clear(Slot.thrownBy);
    exports.takeException(Slot.outcome);
    exports.clear(Slot.outcome);
  }

  #lose(cause: unknown): Outcome {
    this.#isLost = true;
    if (!isFatal(cause)) throw cause;
    const isTrap = cause instanceof WebAssembly.RuntimeError;
    const message = isTrap ? `the VM failed: ${cause.message}` : "InternalError: stack overflow";
    if (!isTrap) this.budget.notePlace();
    return { error: errorAt(message, this.budget.place ?? []), stateLost: true };
  }
}
