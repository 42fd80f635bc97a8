import { Grace, type Meter, type Unit } from "@tidelock/core/engine";
import { currentFrames, type Frame } from "./frames.js";
import { HEAP_START, Refusal } from "./layout.js";
import { LineCounter } from "./profile.js";
import { stackBytes } from "./stack.js";
import { abandonment, type Vm } from "./vm.js";

const INSTRUCTIONS_PER_CHECKPOINT = 20_000;

/** The memory may be this many times the heap's cap, for an overdraft and for fragmentation. */
const MEMORY_PER_HEAP = 2.5;
const SPARE_MEMORY_BYTES = 2 * 2 ** 20;
const MAX_BYTES = 2 ** 31 - 1;

/** A unit that finds the heap over its cap has this many instructions to let go of something. */
const LEEWAY_INSTRUCTIONS = 1000;

/** A large heap is slow to free, so a VM may take this long to unwind if its unit has the time. */
const PATIENCE_MS = 1000;

/** Holds one state to the limits of its current unit. */
export class Budget implements Meter {
  /** Where the unit was stopped. */
  place: readonly Frame[] | undefined;
  lines: LineCounter | undefined;
  readonly #vm: Vm;
  /** The built-ins and the API, which are not the script's to pay for. */
  readonly #baseBytes: number;
  #unit!: Unit;
  #startedAt = 0;
  #issued = 0;
  #peakBytes = 0;
  #capBytes = 0;
  #leeway = 0;
  #grace: Grace | undefined;
  #patientUntil = 0;
  #ticksSinceStop = 0;

  constructor(vm: Vm, baseBytes: number) {
    this.#vm = vm;
    this.#baseBytes = baseBytes;
  }

  get instructions(): number {
    return this.#issued - this.#vm.exports.fuel();
  }

  get peakMemoryBytes(): number {
    const { swapPeak } = this.#vm.exports;
    const recent = swapPeak(0);
    swapPeak(recent);
    return Math.max(Math.max(this.#peakBytes, recent) - this.#baseBytes, 0);
  }

  reset(): void {
    this.#issued = this.#peakBytes = 0;
    this.#vm.exports.refuel(0);
    this.#vm.exports.swapPeak(this.#vm.usedBytes);
  }

  begin(unit: Unit): void {
    const vm = this.#vm;
    const { memoryBytes, stringBytes } = unit.limits;
    this.#unit = unit;
    this.#startedAt = performance.now();
    this.place = this.#grace = undefined;
    this.lines = unit.profiler && new LineCounter(vm.heap, unit.profiler);
    this.#capBytes = Math.min(this.#baseBytes + memoryBytes, MAX_BYTES);
    const ceilingBytes = Math.min(this.#capBytes + memoryBytes, MAX_BYTES);
    vm.maxBytes = HEAP_START + MEMORY_PER_HEAP * this.#capBytes + SPARE_MEMORY_BYTES;
    vm.exports.setCaps(this.#capBytes, ceilingBytes, Math.min(stringBytes, 2 ** 30 - 1));
    vm.exports.resume(HEAP_START - stackBytes());
  }

  /** Call it once the state has let go of what it can, before any script code. */
  start(): void {
    const vm = this.#vm;
    if (vm.usedBytes > this.#capBytes) vm.exports.collect();
    vm.exports.swapPeak(vm.usedBytes);
    this.#leeway = vm.usedBytes > this.#capBytes ? LEEWAY_INSTRUCTIONS : 0;
    if (!this.lines && !this.#unit.stopped) this.#refuel(0);
  }

  checkpoint(): void {
    const { instructions } = this;
    if (!this.#unit.poll() && instructions >= this.#leeway) this.checkMemory();
    if (instructions >= this.#unit.limits.instructions) this.#halt("instructions");
    if (this.#unit.stopped) return this.stop();
    this.lines?.countInstruction();
    this.#refuel(instructions);
  }

  /** Stops the unit if the heap, less its garbage, has been over the cap since the last check. */
  checkMemory(): void {
    const vm = this.#vm;
    const before = vm.usedBytes;
    const peak = vm.exports.swapPeak(before);
    this.#peakBytes = Math.max(this.#peakBytes, peak);
    if (peak <= this.#capBytes) return;
    vm.exports.collect();
    vm.exports.swapPeak(vm.usedBytes);
    const liveAtPeak = vm.usedBytes + (this.#leeway > 0 ? 0 : peak - before);
    if (liveAtPeak > this.#capBytes) this.#halt("memory");
    this.#leeway = 0;
  }

  tick(): void {
    if (this.#grace === undefined) {
      if (this.#unit.poll()) this.stop();
      return;
    }
    // Some built-ins can fail only for want of memory.
    if (++this.#ticksSinceStop === 2) this.#vm.exports.setCaps(0, 0, MAX_BYTES);
    if (!this.#grace.isOver() || performance.now() < this.#patientUntil) return;
    this.notePlace();
    throw abandonment;
  }

  refuse(refusal: number): void {
    this.#halt(refusal === Refusal.string ? "string" : "memory");
  }

  /** Makes the VM follow the unit, which has been stopped. */
  stop(patientUntil = 0): void {
    if (this.#grace !== undefined) return;
    this.#grace = new Grace();
    this.#patientUntil = patientUntil;
    this.#ticksSinceStop = 0;
    this.#vm.exports.stop();
  }

  notePlace(): void {
    this.place ??= currentFrames(this.#vm.heap);
  }

  #halt(reason: Parameters<Unit["halt"]>[0]): void {
    this.#unit.halt(reason);
    this.stop(
      Math.min(this.#startedAt + this.#unit.limits.timeMs, performance.now() + PATIENCE_MS),
    );
  }

  #refuel(used: number): void {
    const isInLeeway = used < this.#leeway;
    const most = isInLeeway ? this.#leeway - used : INSTRUCTIONS_PER_CHECKPOINT;
    const amount = this.lines ? 1 : Math.min(this.#unit.limits.instructions - used, most);
    this.#issued = used + amount;
    this.#vm.exports.refuel(amount);
  }
}
