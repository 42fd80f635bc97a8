import type { Unit } from "@tidelock/core/engine";
import { Address, Memory } from "./layout.js";
import { LineProfile } from "./line-profile.js";
import type { Machine } from "./machine.js";

/** Instructions between readings of the clock. */
const SLICE = 20_000;
const MAX_BYTES = 2 ** 31 - 1;

/** Linear memory may exceed the cap by this much, for block headers, gaps and arrays that move. */
const PAGE_HEADROOM = 2.5;
const SPARE_PAGES = 16;

/**
 * Globals that filled the heap to its cap would leave no room to compile the script that clears
 * them. After a memory stop each unit therefore gets a little, up to a fixed total over the cap.
 */
const RESERVE_PER_UNIT_BYTES = 16 * 1024;
const RESERVE_BYTES = 256 * 1024;

/** Hands a unit's budgets to the VM and reads back what it used. */
export class Meter {
  hasRunOutOfMemory = false;
  readonly #machine: Machine;
  /** Instructions given to the VM so far; unset until the unit has begun there. */
  #granted: number | undefined;
  #profile: LineProfile | undefined;

  constructor(machine: Machine) {
    this.#machine = machine;
  }

  get instructions(): number {
    return this.#granted === undefined ? 0 : this.#granted - this.#machine.vm.fuel_left();
  }

  get peakMemoryBytes(): number {
    return this.#machine.word(this.#granted === undefined ? Address.usedBytes : Address.peakBytes);
  }

  reset(): void {
    this.#granted = this.#profile = undefined;
  }

  begin(L: number, { limits, profiler }: Unit): void {
    const machine = this.#machine;
    this.#profile = profiler && new LineProfile(machine, profiler);
    this.#granted = profiler ? 0 : Math.min(SLICE, limits.instructions);
    let memoryBytes = limits.memoryBytes;
    if (this.hasRunOutOfMemory) {
      const wanted = machine.word(Address.usedBytes) + RESERVE_PER_UNIT_BYTES - memoryBytes;
      memoryBytes += Math.max(0, Math.min(wanted, RESERVE_BYTES));
    }
    const pages = Math.ceil((memoryBytes * PAGE_HEADROOM) / Memory.pageBytes);
    machine.vm.begin_unit(
      L,
      this.#granted,
      Math.min(memoryBytes, MAX_BYTES),
      Math.min(limits.stringBytes, MAX_BYTES),
      Math.min(Memory.initialPages + SPARE_PAGES + pages, Memory.maxPages),
    );
  }

  /** The next slice of instructions, or 0 if the unit must stop. */
  refuel(L: number, unit: Unit): number {
    const granted = this.#granted!;
    const slice = Math.min(this.#profile ? 1 : SLICE, unit.limits.instructions - granted);
    if (slice === 0) unit.halt("instructions");
    if (granted % SLICE === 0 ? unit.poll() : unit.stopped) return 0;
    this.#profile?.chargeNext(L);
    this.#granted = granted + slice;
    return slice;
  }
}
