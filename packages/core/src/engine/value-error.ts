import { brand } from "../brand.js";
import { TidelockError } from "../errors.js";

/** How deep tables may nest in a value that crosses, in either direction. */
export const MAX_DEPTH = 200;

/** A value cannot cross. Inside a unit, the engine turns it into a script error. */
export class ValueError extends TidelockError {
  static {
    brand(this, "ValueError");
  }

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

  /** For a script value of a kind that has no counterpart in the host. */
  static uncopyable(kind: string): ValueError {
    return new ValueError(`a ${kind} cannot be copied to the host`);
  }
}
