import { brand } from "../brand.js";
import { Float, ScriptFunction, type Value } from "../values.js";

const MAX_QUOTED_LENGTH = 40;

/** Why a value does not fit its type. It is returned, not thrown, so that unions stay cheap. */
export class Mismatch {
  static {
    brand(this, "Mismatch");
  }

  readonly #expected: string;
  readonly #value: Value;
  readonly #path: string[] = [];
  #problem: string | undefined;

  constructor(expected: string, value: Value) {
    this.#expected = expected;
    this.#value = value;
  }

  static unknownField(key: string, known: readonly string[]): Mismatch {
    const mismatch = new Mismatch("", undefined);
    mismatch.#problem = `has an unknown field '${shorten(key)}'; the fields are ${known.join(", ")}`;
    return mismatch;
  }

  /** Whether the value was of the right kind and only its contents were wrong. */
  get isInside(): boolean {
    return this.#path.length > 0 || this.#problem !== undefined;
  }

  inside(step: string): this {
    this.#path.unshift(step);
    return this;
  }

  inField(key: string): this {
    return this.inside(`field '${shorten(key)}'`);
  }

  describe(subject: string): string {
    const problem = this.#problem ?? `must be ${this.#expected}, but is ${show(this.#value)}`;
    return `${[subject, ...this.#path].join(", ")} ${problem}`;
  }
}

function shorten(text: string): string {
  return text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text;
}

function show(value: Value): string {
  if (value === undefined) return "missing";
  if (typeof value === "string") return JSON.stringify(shorten(value));
  if (typeof value !== "object" || value === null || value instanceof Float) return String(value);
  if (value instanceof Uint8Array) return "bytes that are not UTF-8 text";
  if (value instanceof ScriptFunction) return "a function";
  if (value instanceof Map) return "a map with mixed keys or gaps";
  return Array.isArray(value) ? "a list" : "a record";
}
