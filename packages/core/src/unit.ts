import type { Binding } from "./api/bind.js";
import type { HostCall } from "./api/declare.js";
import { Clock, now } from "./clock.js";
import { HostFailure, toFailure, type Meter, type Reply, type Unit } from "./engine/engine.js";
import { TidelockError } from "./errors.js";
import type { Limits } from "./limits.js";
import type { CallOptions } from "./options.js";
import { Output } from "./output.js";
import type { ResolvedPolicy } from "./policy.js";
import { Profiler } from "./profiler.js";
import type { OutputLevel, StopReason, Usage } from "./result.js";
import type { Text } from "./text.js";
import type { Value } from "./values.js";

export interface Stop {
  readonly reason: StopReason;
  readonly message: string;
}

const stopMessages = {
  instructions: (limits: Limits) => `stopped after exceeding ${limits.instructions} instructions`,
  time: (limits: Limits) => `stopped after exceeding ${limits.timeMs} ms`,
  memory: (limits: Limits) => `stopped after exceeding ${limits.memoryBytes} bytes of memory`,
  string: (limits: Limits) => `stopped for making a string of over ${limits.stringBytes} bytes`,
  aborted: () => "stopped by the host",
};

const stoppedReply = new HostFailure("the script was stopped");

/** One script or callback run: its budget, and its calls to the host. */
export class RunningUnit implements Unit, HostCall {
  readonly limits: Limits;
  readonly context: unknown;
  readonly output: Output;
  readonly profiler: Profiler | undefined;
  readonly discardValues: boolean;
  stopped = false;
  stop: Stop | undefined;
  /** What the embedder's output listener threw. It must not unwind through the VM. */
  listenerFailure: { error: unknown } | undefined;

  readonly #policy: ResolvedPolicy;
  readonly #meter: Meter;
  readonly #clock: Clock;
  readonly #callerSignal: AbortSignal | undefined;
  #hostCalls = 0;
  #pausingCalls = 0;
  #isIdle = false;
  #spent: Map<string, number> | undefined;
  #controller: AbortController | undefined;
  /** Wakes each host call that the script is waiting for. */
  #waiting: Set<(reply: Reply) => void> | undefined;
  #onCallerAbort: (() => void) | undefined;
  #finalUsage: Usage | undefined;

  constructor(policy: ResolvedPolicy, options: CallOptions, meter: Meter) {
    this.#policy = policy;
    this.#meter = meter;
    this.#callerSignal = options.signal;
    this.limits = policy.limits;
    this.context = policy.context;
    this.output = new Output(policy.limits, policy.onOutput);
    this.profiler = options.profile ? new Profiler() : undefined;
    this.discardValues = options.discardValues ?? false;
    this.#clock = new Clock(policy.limits.timeMs);
  }

  get usage(): Usage {
    return (
      this.#finalUsage ?? {
        instructions: this.#meter.instructions,
        elapsedMs: this.#clock.elapsedMs,
        peakMemoryBytes: this.#meter.peakMemoryBytes,
        hostCalls: this.#hostCalls,
      }
    );
  }

  get signal(): AbortSignal {
    this.#controller ??= new AbortController();
    if (this.stopped || this.#finalUsage) this.#controller.abort();
    return this.#controller.signal;
  }

  get wantedOutputBytes(): number {
    return this.output.wantedBytes;
  }

  has(capability: string): boolean {
    return this.#policy.capabilities.has(capability);
  }

  demand(capability: string, needer = "this call"): void {
    if (this.has(capability)) return;
    this.#refuse("capability", `${needer} needs the capability '${capability}'`);
  }

  spend(quota: string, amount = 1): void {
    const allowed = this.#policy.quotas.get(quota);
    if (allowed === undefined) {
      throw new TidelockError("INVALID_API", `the quota "${quota}" has not been set`);
    }
    // The amount often comes from the script, which must not earn any back.
    if (!(amount >= 0)) throw new TidelockError("INVALID_VALUE", `cannot spend ${amount} ${quota}`);
    const spent = ((this.#spent ??= new Map()).get(quota) ?? 0) + amount;
    if (spent <= allowed) this.#spent.set(quota, spent);
    else this.#refuse(quota, `stopped after exceeding the quota of ${allowed} ${quota}`);
  }

  throwIfStopped(): void {
    if (this.poll()) throw new Error(this.stop?.message);
  }

  print(level: OutputLevel, text: Text): void {
    try {
      this.output.write(level, text);
    } catch (error) {
      this.listenerFailure = { error };
      this.halt("aborted");
    }
    if (this.#policy.onOutput) this.poll();
  }

  poll(): boolean {
    if (this.#clock.expired) this.halt("time");
    else if (this.#callerSignal?.aborted) this.halt("aborted");
    return this.stopped;
  }

  halt(reason: keyof typeof stopMessages): void {
    if (!this.stopped) this.#stopWith(reason, stopMessages[reason](this.limits));
  }

  callHost(binding: Binding, args: Value[]): Reply | Promise<Reply> {
    if (this.stopped) return stoppedReply;
    this.#hostCalls++;
    const reply =
      binding.pausesClock || this.profiler
        ? this.#timedCall(binding, args)
        : this.#call(binding, args);
    // Any one call can be slow, so the clock is read after each.
    this.poll();
    return typeof reply === "object" && reply instanceof Promise ? this.#wait(reply) : reply;
  }

  async idleUntil<T>(woken: Promise<T>): Promise<T> {
    this.#isIdle = true;
    this.#setClock();
    const value = await woken;
    this.#isIdle = false;
    this.#setClock();
    return value;
  }

  /** Ends the unit. Host calls that are still going get an aborted signal. */
  finish(): Usage {
    this.#finalUsage = this.usage;
    this.#release();
    return this.#finalUsage;
  }

  #call(binding: Binding, args: Value[]): Reply | Promise<Reply> {
    try {
      const { capability, quota, name } = binding;
      if (capability !== undefined) this.demand(capability, name);
      const checked = binding.check ? binding.check(args) : args;
      if (quota !== undefined) this.spend(quota);
      const reply = binding.invoke(checked, this);
      return isThenable(reply) ? Promise.resolve(reply).catch(toFailure) : reply;
    } catch (error) {
      return toFailure(error);
    }
  }

  #timedCall(binding: Binding, args: Value[]): Reply | Promise<Reply> {
    const total = this.profiler?.hostFunction(binding.name);
    const startedAt = now();
    const done = (): void => {
      if (total) total.elapsedMs += now() - startedAt;
      if (binding.pausesClock) this.#pausingCalls--;
      this.#setClock();
    };
    if (total) total.calls++;
    if (binding.pausesClock) {
      this.#pausingCalls++;
      this.#clock.paused = true;
    }
    const reply = this.#call(binding, args);
    if (!(reply instanceof Promise)) {
      done();
      return reply;
    }
    this.#setClock();
    return reply.finally(done);
  }

  #setClock(): void {
    this.#clock.paused = this.#isIdle && this.#pausingCalls > 0;
  }

  #wait(pending: Promise<Reply>): Reply | Promise<Reply> {
    if (this.stopped) return stoppedReply;
    const waiting = (this.#waiting ??= this.#watchWhileWaiting());
    return new Promise((wake) => {
      waiting.add(wake);
      void pending.then((reply) => {
        // Promises that settle at once never let a timer fire.
        if (waiting.delete(wake) && !this.#finalUsage) this.poll();
        wake(reply);
      });
    });
  }

  #watchWhileWaiting(): Set<(reply: Reply) => void> {
    this.#clock.watch(() => this.halt("time"));
    this.#onCallerAbort = (): void => this.halt("aborted");
    this.#callerSignal?.addEventListener("abort", this.#onCallerAbort);
    return new Set();
  }

  /** Stops the unit from inside a host function, which the exception leaves. */
  #refuse(reason: StopReason, message: string): never {
    if (!this.stopped) this.#stopWith(reason, message);
    throw new Error(message);
  }

  #stopWith(reason: StopReason, message: string): void {
    this.stopped = true;
    this.stop = { reason, message };
    this.#release();
    this.#waiting?.forEach((wake) => wake(stoppedReply));
  }

  #release(): void {
    this.output.close();
    this.#clock.unwatch();
    if (this.#onCallerAbort) this.#callerSignal?.removeEventListener("abort", this.#onCallerAbort);
    this.#controller?.abort();
  }
}

function isThenable(value: unknown): value is PromiseLike<Reply> {
  return typeof value === "object" && typeof (value as PromiseLike<Reply>)?.then === "function";
}
