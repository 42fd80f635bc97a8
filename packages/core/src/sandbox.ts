import type { Outcome, State } from "./engine/engine.js";
import { TidelockError } from "./errors.js";
import { optionKeys, refuseUnknownOptions, type CallOptions, type RunOptions } from "./options.js";
import { overridePolicy, type ResolvedPolicy } from "./policy.js";
import type { Result, Usage } from "./result.js";
import { toChunk, type Source } from "./source.js";
import { RunningUnit } from "./unit.js";
import type { ScriptFunction, Value } from "./values.js";

/**
 * A state that lives on between units of work. Each unit gets a new budget. Units run one at a
 * time, in the order asked for, so a host function must not await a call into its own sandbox.
 */
export interface Sandbox<Context = unknown> {
  /** Whether a stop has cost the sandbox its state. It then refuses further work. */
  readonly lost: boolean;
  run(source: Source, options?: RunOptions<Context>): Promise<Result>;
  /** Calls a function that a script of this sandbox returned or handed to the host. */
  call(callback: ScriptFunction | Value, ...args: unknown[]): Promise<Result>;
  /** `call` with options. */
  callWith(
    options: CallOptions<Context>,
    callback: ScriptFunction | Value,
    ...args: unknown[]
  ): Promise<Result>;
  /** Lets the VM collect a function now, rather than once its handle has been collected. */
  release(callback: ScriptFunction): void;
  /** Frees the state. A unit that is running or queued ends as `aborted`. Safe to repeat. */
  dispose(): void;
}

type Job = (unit: RunningUnit) => Outcome | Promise<Outcome>;

export const noOptions = Object.freeze({});
const noValues = Object.freeze([]);

export class StateSandbox implements Sandbox {
  lost = false;
  readonly #state: State;
  readonly #policy: ResolvedPolicy;
  #current: RunningUnit | undefined;
  /** Settles when all work asked for so far is done. Unset while the sandbox is idle. */
  #queueEnd: Promise<void> | undefined;
  /** Releases work that was queued behind the unit that found the sandbox idle. */
  #onFirstDone: (() => void) | undefined;
  #unfinished = 0;
  #disposed = false;

  constructor(state: State, policy: ResolvedPolicy) {
    this.#state = state;
    this.#policy = policy;
  }

  async run(source: Source, options: RunOptions = noOptions): Promise<Result> {
    return this.submitSource("run", source, options);
  }

  async call(callback: Value, ...args: unknown[]): Promise<Result> {
    return this.#submitCall(noOptions, callback, args);
  }

  async callWith(options: CallOptions, callback: Value, ...args: unknown[]): Promise<Result> {
    refuseUnknownOptions(options, optionKeys.call);
    return this.#submitCall(options, callback, args);
  }

  release(callback: ScriptFunction): void {
    if (!this.#disposed && !this.lost) this.#state.functions.release(callback);
  }

  dispose(): void {
    if (this.#disposed) return;
    this.#disposed = true;
    if (this.#unfinished === 0) this.#state.close();
    else this.#current?.halt("aborted");
  }

  submitSource(
    action: "run" | "check",
    source: Source,
    options: RunOptions,
  ): Result | Promise<Result> {
    refuseUnknownOptions(options, optionKeys.run);
    if (typeof source !== "string" && !ArrayBuffer.isView(source)) {
      throw new TidelockError("INVALID_VALUE", "the source must be a string or a Uint8Array");
    }
    const name = options.name ?? "script";
    return this.#submit(options, (unit) => {
      const chunk = toChunk(name, source, unit.limits.sourceBytes);
      if (typeof chunk !== "string") return this.#state[action](chunk, unit);
      return { error: { message: chunk, file: name, line: undefined, traceback: "" } };
    });
  }

  #submitCall(options: CallOptions, callback: Value, args: unknown[]): Result | Promise<Result> {
    return this.#submit(options, (unit) => {
      const id = this.#state.functions.idOf(callback);
      if (id !== undefined) return this.#state.call(id, args, unit);
      const message = "the callback is not a function of this sandbox, or has been released";
      throw new TidelockError("INVALID_FUNCTION", message);
    });
  }

  #submit(options: CallOptions, job: Job): Result | Promise<Result> {
    if (this.#disposed) throw new TidelockError("DISPOSED", "the sandbox has been disposed");
    const policy = options === noOptions ? this.#policy : overridePolicy(this.#policy, options);
    if (this.#unfinished++ === 0) return this.#execute(policy, options, job);

    this.#queueEnd ??= new Promise((resolve) => (this.#onFirstDone = resolve));
    const result = this.#queueEnd.then(() => this.#execute(policy, options, job));
    this.#queueEnd = result.then(ignore, ignore);
    return result;
  }

  #execute(policy: ResolvedPolicy, options: CallOptions, job: Job): Result | Promise<Result> {
    let waits = false;
    try {
      if (this.lost) {
        throw new TidelockError("STATE_LOST", "the sandbox lost its state in a stop; open another");
      }
      this.#state.resetMeter();
      const unit = (this.#current = new RunningUnit(policy, options, this.#state));
      if (this.#disposed || options.signal?.aborted) unit.halt("aborted");
      const outcome = unit.stopped ? {} : job(unit);
      if (!(outcome instanceof Promise)) return this.#toResult(outcome, unit);
      waits = true;
      return outcome.then((end) => this.#toResult(end, unit)).finally(() => this.#leave());
    } finally {
      if (!waits) this.#leave();
    }
  }

  #toResult(outcome: Outcome, unit: RunningUnit): Result {
    this.#current = undefined;
    let result = resultOf(outcome, unit, unit.finish());
    if (unit.profiler) result = { ...result, profile: unit.profiler.report() };
    if (outcome.stateLost) {
      this.lost = true;
      result = { ...result, stateLost: true };
    }
    if (unit.listenerFailure) throw unit.listenerFailure.error;
    return result;
  }

  #leave(): void {
    // Still set only if the engine threw.
    this.#current?.finish();
    this.#current = undefined;
    this.#onFirstDone?.();
    this.#onFirstDone = undefined;
    if (--this.#unfinished > 0) return;
    this.#queueEnd = undefined;
    if (this.#disposed) this.#state.close();
  }
}

function resultOf({ values, error }: Outcome, unit: RunningUnit, usage: Usage): Result {
  const output = unit.output.lines;
  if (unit.stop) {
    const { reason: limit, message } = unit.stop;
    const { file, line, traceback = "" } = error ?? {};
    const located = { message, file, line, traceback };
    return { status: "limit", limit, error: located, values: noValues, output, usage };
  }
  return error
    ? { status: "error", error, values: noValues, output, usage }
    : { status: "ok", values: values ?? noValues, output, usage };
}

function ignore(): void {}
