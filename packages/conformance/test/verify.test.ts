// Every case rests on this comparison, so it must tell near misses apart.
import { float } from "@tidelock/core";
import { expect, test } from "vitest";
import { between, containing, exactly, matches, not, oneOf, verify } from "../src/verify.js";

test.each([
  [{ a: 1, b: 2 }, { a: 1 }, { a: 2, b: 2 }],
  [{ a: 1 }, exactly({ a: 1 }), { a: 1, b: undefined }],
  [[{ a: {} }], exactly([{ a: {} }]), [{ a: { b: 1 } }]],
  [{}, exactly({}), new Map()],
  [{}, {}, []],
  [[undefined], [undefined], []],
  [float(3), float(3), 3],
  [3, 3, float(3)],
  [-0, -0, 0],
  [2n ** 53n, 2n ** 53n, 2 ** 53],
  [null, null, undefined],
  [Uint8Array.of(1), Uint8Array.of(1), [1]],
  [new Map([[1, "a"]]), new Map([[1, "a"]]), new Map([["1", "a"]])],
  [new Map(), new Map(), {}],
  ["a1", /1/, 1],
  [2, between(1, 2), NaN],
  ["b", oneOf("a", "b"), "c"],
  ["b", not(/a/), "a"],
  [[1, { a: 1 }], containing({ a: 1 }), [1]],
])("%o matches %o, and %o does not", (right, expected, wrong) => {
  expect(matches(right, expected)).toBe(true);
  expect(matches(wrong, expected)).toBe(false);
});

test("an inherited __proto__ does not pass for an own one", () => {
  const own = JSON.parse(`{ "__proto__": { "a": 1 } }`);
  expect(matches(own, exactly(own))).toBe(true);
  expect(matches(Object.create({ a: 1 }), exactly(own))).toBe(false);
});

test("a failure names the place, and stays short for a value that contains itself", () => {
  const actual = { list: ["x".repeat(1e6)] };
  actual.left = actual.right = actual;
  expect(() => verify("the result", actual, { list: ["y"] })).toThrow(
    expect.objectContaining({
      message: expect.stringMatching(/^the result: list\[0] should be "y", but is "x{300}"…/),
      actual: expect.stringMatching(/^.{1,5000}$/),
    }),
  );
});
