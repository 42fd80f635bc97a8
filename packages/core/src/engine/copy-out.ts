import type { Value } from "../values.js";
import type { Unit } from "./engine.js";
import { MAX_DEPTH, ValueError } from "./value-error.js";

const SLOT_BYTES = 16;
const TABLE_BYTES = 32;
const BYTES_BETWEEN_POLLS = 1 << 18;
const STEPS_BETWEEN_POLLS = 1024;

interface Copied {
  /** Unset while the table's own contents are being copied. */
  value: Value;
  bytes: number;
  height: number;
}

/**
 * Bounds one copy out of a script. A table that appears twice is copied once but charged twice, so
 * the host can walk or serialise whatever it is given without its size exploding.
 */
export class CopyOut<TableId> {
  readonly #unit: Unit;
  readonly #copied = new Map<TableId, Copied>();
  #bytes = 0;
  #nextPollAt = BYTES_BETWEEN_POLLS;
  #steps = 0;
  #depth = 0;
  #deepest = 0;

  constructor(unit: Unit) {
    this.#unit = unit;
  }

  /** Charge a string's bytes before copying it. Throws a `ValueError` if the unit must stop. */
  charge(bytes: number): void {
    this.#bytes += bytes;
    if (this.#bytes > this.#unit.limits.memoryBytes) this.#unit.halt("memory");
    else if (this.#bytes < this.#nextPollAt) return this.step();
    this.#nextPollAt = this.#bytes + BYTES_BETWEEN_POLLS;
    this.#poll();
  }

  /** Call it for each entry that is copied, so that the clock is read during a long copy. */
  step(): void {
    if (++this.#steps % STEPS_BETWEEN_POLLS === 0) this.#poll();
  }

  chargeEntries(count: number): void {
    this.charge(count * SLOT_BYTES);
  }

  /** Copies a table with `read`, unless this copy has met it before. */
  table(id: TableId, read: (id: TableId) => Value): Value {
    const known = this.#copied.get(id);
    if (known !== undefined) {
      if (known.value === undefined) throw ValueError.cyclic();
      this.#reach(this.#depth + known.height);
      this.charge(known.bytes);
      return known.value;
    }
    const copied: Copied = { value: undefined, bytes: 0, height: 0 };
    this.#copied.set(id, copied);
    const bytesBefore = this.#bytes;
    const deepestBefore = this.#deepest;
    this.#deepest = 0;
    this.#reach(++this.#depth);
    this.charge(TABLE_BYTES);
    copied.value = read(id);
    copied.bytes = this.#bytes - bytesBefore;
    copied.height = this.#deepest - --this.#depth;
    this.#reach(deepestBefore);
    return copied.value;
  }

  #poll(): void {
    if (this.#unit.poll()) throw ValueError.stopped();
  }

  #reach(depth: number): void {
    if (depth > MAX_DEPTH) throw ValueError.tooDeep();
    if (depth > this.#deepest) this.#deepest = depth;
  }
}
