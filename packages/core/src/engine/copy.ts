import { TidelockError } from "../errors.js";
import type { Value } from "../values.js";
import type { Unit } from "./engine.js";

/** How deep tables may nest in a value that crosses, in either direction. */
export const MAX_DEPTH = 200;

/** More arguments than this would overflow the host's own stack. */
export const MAX_ARGUMENTS = 10_000;

/** A value cannot cross. Inside a unit, the engine turns it into a script error. */
export class ValueError extends TidelockError {
  constructor(message: string) {
    super("INVALID_VALUE", message);
  }

  static tooDeep(): ValueError {
    return new ValueError(`a value cannot be nested more than ${MAX_DEPTH} deep`);
  }

  /** Leaves a copy that cannot go on because its unit has been stopped. */
  static stopped(): ValueError {
    return new ValueError("the script was stopped");
  }

  static cyclic(): ValueError {
    return new ValueError("a value that contains itself cannot be copied");
  }

  /** For a host value of a kind that has no counterpart in scripts. */
  static unsupported(value: unknown): ValueError {
    const kind = typeof value === "object" ? (value?.constructor?.name ?? "object") : typeof value;
    return new ValueError(`a host ${kind} cannot be copied into a script`);
  }

  /** For an engine whose integers have `bits` bits. */
  static integerRange(value: number | bigint, bits: number): ValueError {
    return new ValueError(`the integer ${value} does not fit in ${bits} bits`);
  }

  static foreignFunction(): ValueError {
    return new ValueError("the function is from another sandbox, or has been released");
  }

  static tooManyArguments(): ValueError {
    return new ValueError(`a host function takes at most ${MAX_ARGUMENTS} arguments`);
  }
}

const SLOT_BYTES = 16;
const TABLE_BYTES = 32;
const BYTES_BETWEEN_POLLS = 1 << 18;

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
  #depth = 0;
  #deepest = 0;

  constructor(unit: Unit) {
    this.#unit = unit;
  }

  /** Charge a string's bytes before copying it. Throws a `ValueError` if the unit must stop. */
  charge(bytes: number): void {
    this.#bytes += bytes;
    if (this.#bytes > this.#unit.limits.memoryBytes) this.#unit.halt("memory");
    else if (this.#bytes < this.#nextPollAt) return;
    this.#nextPollAt = this.#bytes + BYTES_BETWEEN_POLLS;
    if (this.#unit.poll()) throw ValueError.stopped();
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

  #reach(depth: number): void {
    if (depth > MAX_DEPTH) throw ValueError.tooDeep();
    if (depth > this.#deepest) this.#deepest = depth;
  }
}
