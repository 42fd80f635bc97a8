import type { Result } from "@tidelock/core";

/**
 * Lets one expectation serve Lua, which returns any number of values, and JavaScript, which returns
 * one. Where a case expects several, a JavaScript script returns an array of them; where it expects
 * one, the script may return `undefined`, which the result has as none.
 */
export function withValuesLike<R extends Result>(
  expected: unknown,
  result: R,
  language: string,
): R {
  if (language !== "javascript" || result.status !== "ok" || expected === undefined) return result;
  const count = Array.isArray(expected) ? expected.length : Infinity;
  const [first] = result.values;
  if (count > 1 && Array.isArray(first)) return { ...result, values: first };
  return count === 1 && result.values.length === 0 ? { ...result, values: [undefined] } : result;
}
