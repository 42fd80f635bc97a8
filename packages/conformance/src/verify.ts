import { Float, isRecord } from "@tidelock/core";
import { Described, show } from "./show.js";

/** An expectation that is not a plain value. */
export class Matcher extends Described {
  constructor(
    description: string,
    readonly accepts: (actual: unknown) => boolean,
  ) {
    super(description);
  }
}

/**
 * A pattern for a `T`. An object matches one that has at least its fields; a list, one of the same
 * length; a regular expression, any string that it finds something in.
 */
export type Expected<T> =
  | Matcher
  | (T extends string
      ? T | RegExp
      : T extends Uint8Array | Float | Map<unknown, unknown>
        ? T
        : T extends readonly (infer Item)[]
          ? readonly Expected<Item>[]
          : T extends object
            ? { readonly [K in keyof T]?: Expected<T[K]> }
            : T);

/** The engine broke a behaviour. */
export class CaseFailure extends Error {
  override readonly name = "CaseFailure";

  constructor(
    message: string,
    readonly expected: string,
    readonly actual: string,
  ) {
    super(message);
  }
}

/** Throws a `CaseFailure` unless `actual` matches. `subject` names it, as in "the result". */
export function verify(subject: string, actual: unknown, expected: unknown): void {
  const found = difference(actual, expected, false, "");
  if (found === undefined) return;
  const where = found.path === "" ? subject : `${subject}: ${found.path.replace(/^\./, "")}`;
  const message = `${where} should be ${show(found.expected)}, but is ${show(found.actual)}`;
  throw new CaseFailure(message, show(expected), show(actual));
}

/** Matches as `expected` does, but objects may have no further fields. */
export function exactly(expected: unknown): Matcher {
  return new Matcher(show(expected), (actual) => !difference(actual, expected, true, ""));
}

export function oneOf(...options: unknown[]): Matcher {
  const description = options.map((option) => show(option)).join(" or ");
  return new Matcher(description, (actual) => options.some((option) => matches(actual, option)));
}

export function not(expected: unknown): Matcher {
  return new Matcher(`anything but ${show(expected)}`, (actual) => !matches(actual, expected));
}

/** A number in this range, both ends included. */
export function between(least: number, most: number): Matcher {
  const description = most === Infinity ? `at least ${least}` : `from ${least} to ${most}`;
  return new Matcher(description, (n) => typeof n === "number" && n >= least && n <= most);
}

/** A list with at least one item that matches. */
export function containing(item: unknown): Matcher {
  return new Matcher(
    `a list with ${show(item)}`,
    (actual) => Array.isArray(actual) && actual.some((candidate) => matches(candidate, item)),
  );
}

export function matches(actual: unknown, expected: unknown): boolean {
  return difference(actual, expected, false, "") === undefined;
}

interface Difference {
  readonly path: string;
  readonly actual: unknown;
  readonly expected: unknown;
}

function difference(
  actual: unknown,
  expected: unknown,
  exact: boolean,
  path: string,
): Difference | undefined {
  const here = { path, actual, expected };
  if (Array.isArray(expected)) {
    if (!Array.isArray(actual) || actual.length !== expected.length) return here;
  } else if (isRecord(expected)) {
    if (typeof actual !== "object" || actual === null || Array.isArray(actual)) return here;
    if (exact && !hasOnlyKeysOf(actual, expected)) return here;
  } else {
    return matchesWhole(actual, expected) ? undefined : here;
  }
  for (const [key, item] of Object.entries(expected)) {
    const step = Array.isArray(expected) ? `[${key}]` : `.${key}`;
    const found = difference((actual as Record<string, unknown>)[key], item, exact, path + step);
    if (found) return found;
  }
  return undefined;
}

function hasOnlyKeysOf(actual: object, expected: object): boolean {
  const keys = Object.keys(actual);
  const sameCount = keys.length === Object.keys(expected).length;
  return isRecord(actual) && sameCount && keys.every((key) => Object.hasOwn(expected, key));
}

function matchesWhole(actual: unknown, expected: unknown): boolean {
  if (expected instanceof Matcher) return expected.accepts(actual);
  if (expected instanceof RegExp) return typeof actual === "string" && expected.test(actual);
  if (expected instanceof Float) {
    return actual instanceof Float && Object.is(Number(actual), Number(expected));
  }
  if (expected instanceof Uint8Array) {
    return actual instanceof Uint8Array && matches([...actual], [...expected]);
  }
  if (expected instanceof Map) {
    if (!(actual instanceof Map) || actual.size !== expected.size) return false;
    // The order of a table's keys is the VM's own affair.
    return [...expected].every((entry) => matches([...actual], containing(exactly(entry))));
  }
  return Object.is(actual, expected);
}
