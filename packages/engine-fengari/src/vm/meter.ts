import type { Unit } from "@tidelock/core/engine";
import type { CallInfo } from "./fengari.js";
import { Heap } from "./heap.js";
import { sizes } from "./sizes.js";

const INSTRUCTIONS_BETWEEN_POLLS = 1024;
const TICKS_BETWEEN_POLLS = 2048;
const BYTES_PER_TICK = 32;

/** Thrown to unwind the VM once its unit has been stopped. No protected call catches it. */
export const STOP: unique symbol = Symbol("stop");

/** Holds one state to the limits of the unit that it is running. */
export class Meter {
  /** The dispatch loop takes one for each instruction, and calls `refuel` when it finds none. */
  fuel = 0;
  /** Unset between units. */
  unit: Unit | undefined;
  maxStringBytes = Infinity;
  readonly heap: Heap;
  #granted = 0;
  #profile: ((call: CallInfo) => void) | undefined;

  constructor(heap: Heap) {
    this.heap = heap;
  }

  get instructions(): number {
    return this.#granted - this.fuel;
  }

  reset(): void {
    this.fuel = this.#granted = 0;
    this.heap.resetPeak();
  }

  /** `profile`, if given, is told of every instruction, and must `tick`. */
  begin(unit: Unit, profile: ((call: CallInfo) => void) | undefined): void {
    this.unit = unit;
    this.#profile = profile;
    this.maxStringBytes = unit.limits.stringBytes;
    this.heap.setCap(unit.limits.memoryBytes);
  }

  end(): void {
    this.unit = this.#profile = undefined;
  }

  refuel(call: CallInfo): void {
    this.fuel = 0;
    const left = this.unit!.limits.instructions - this.#granted;
    if (left === 0) this.stop("instructions");
    if (this.#profile) this.#profile(call);
    else if (this.#granted > 0) this.poll();
    const grant = this.#profile ? 1 : Math.min(left, INSTRUCTIONS_BETWEEN_POLLS);
    this.#granted += grant;
    this.fuel = (grant - 1) | 0;
  }

  poll(): void {
    if (this.unit?.poll()) throw STOP;
  }

  throwIfStopped(): void {
    if (this.unit?.stopped) throw STOP;
  }

  stop(reason: Parameters<Unit["halt"]>[0]): never {
    this.unit?.halt(reason);
    throw STOP;
  }
}

// Most of Fengari's functions are not handed their state, so the running one is kept here.
const unmetered = new Meter(new Heap(() => 0));
const running = { meter: unmetered, ticksLeft: TICKS_BETWEEN_POLLS };

/** Runs VM code on the account of `meter`. A host function may run another state meanwhile. */
export function metered<T>(meter: Meter | undefined, work: () => T): T {
  const outer = running.meter;
  running.meter = meter ?? unmetered;
  try {
    return work();
  } finally {
    running.meter = outer;
  }
}

/** Notes a small step of work that is no instruction. It may throw `STOP`. */
export function tick(): void {
  if (--running.ticksLeft < 0) pollAfterTicks();
}

export function tickBytes(count: number): void {
  running.ticksLeft -= (count / BYTES_PER_TICK) | 0;
  tick();
}

/** For a step whose cost cannot be told in advance. */
export function pollAfterTicks(): void {
  running.ticksLeft = TICKS_BETWEEN_POLLS;
  running.meter.poll();
}

/** Call before allocating, while every live value is reachable. It may throw `STOP`. */
export function allocate(bytes: number): void {
  const { meter } = running;
  const { heap } = meter;
  if (heap.usedBytes + bytes > heap.nextCensusAt && !heap.makeRoom(bytes)) meter.stop("memory");
  heap.usedBytes += bytes;
}

export function runningHeap(): Heap {
  return running.meter.heap;
}

export function admitString(length: number): void {
  if (length > running.meter.maxStringBytes) running.meter.stop("string");
  tickBytes(length);
  allocate(sizes.string + length);
}

/** Charges a native call for the string that it is building, and gives its buffer's new capacity. */
export function growBuffer(call: CallInfo, capacity: number, neededBytes: number): number {
  const { maxStringBytes } = running.meter;
  if (neededBytes > maxStringBytes) running.meter.stop("string");
  tickBytes(neededBytes);
  allocate(neededBytes - call.bufferBytes);
  call.bufferBytes = neededBytes;
  return Math.min(Math.max(2 * capacity, neededBytes), maxStringBytes);
}

export function releaseBuffer(call: CallInfo): void {
  running.meter.heap.release(call.bufferBytes);
  call.bufferBytes = 0;
}
