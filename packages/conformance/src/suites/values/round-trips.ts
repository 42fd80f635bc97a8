import { Float, float } from "@tidelock/core";
import type { Needs } from "../../case.js";
import type { Scenario } from "../../scenario/scenario.js";
import { exactly } from "../../verify.js";
import { wideIntegers } from "../contract/common.js";

export function nested(depth: number): unknown {
  return depth === 0 ? "core" : [nested(depth - 1)];
}

/** Sends the values in and out by every way that a value can take. */
function roundTrip(id: string, what: string, values: unknown[], needs?: Needs): Scenario {
  const input = values.length > 1 ? values : values[0];
  const expect = { values: [exactly(input)] };
  // JavaScript has one kind of number.
  const plain = (value: unknown): unknown => (value instanceof Float ? value.valueOf() : value);
  const plainInput = values.length > 1 ? values.map(plain) : input;
  const expectIn = { javascript: { values: [exactly(plainInput)] } };
  return {
    id: `round-trip/${id}`,
    behaviour: `${what} come back from a script unchanged.`,
    needs,
    steps: [
      {
        run: { lua: "return same(input())", javascript: "return same(input())" },
        input,
        expect,
        expectIn,
      },
      {
        run: { lua: "return later(inputLater())", javascript: "return later(await inputLater())" },
        input,
        expect,
        expectIn,
      },
      {
        run: {
          lua: "return function(value) return same(value) end",
          javascript: "return (value) => same(value)",
        },
        keep: ["same"],
      },
      // On its own, a number or a string may take a faster way than inside a list.
      ...values.map((value) => ({
        call: "same",
        args: [value],
        expect: { values: [exactly(value)] },
        expectIn: { javascript: { values: [exactly(plain(value))] } },
      })),
    ],
  };
}

const everyByte = Uint8Array.from({ length: 256 }, (_, byte) => byte);

const records = Array.from({ length: 2_000 }, (_, i) => ({
  id: i,
  name: `plant ${i}`,
  height: i + 0.5,
  ...(i % 3 === 0 && { [`note ${i % 300}`]: i % 2 === 0 }),
}));

export const roundTrips: Scenario[] = [
  roundTrip("booleans", "True and false", [true, false]),
  roundTrip("nothing", "Missing values", [undefined]),
  roundTrip("null", "JSON nulls, alone and inside lists and records,", [
    null,
    [null, 1, null],
    { a: null },
  ]),
  roundTrip("integers", "Integers of 32 bits", [0, 1, -1, 2 ** 31 - 1, -(2 ** 31)]),
  roundTrip(
    "safe-integers",
    "Integers up to 2^53",
    [2 ** 31, -(2 ** 31) - 1, 2 ** 32, 2 ** 53 - 1, 1 - 2 ** 53],
    wideIntegers,
  ),
  roundTrip(
    "wide-integers",
    "Integers of 64 bits",
    [2n ** 53n + 1n, -(2n ** 53n) - 1n, 2n ** 63n - 1n, -(2n ** 63n)],
    wideIntegers,
  ),
  roundTrip("floats", "Floats", [
    0.1,
    -2.5,
    1e300,
    5e-324,
    2 ** 53 + 2,
    -0,
    Infinity,
    -Infinity,
    NaN,
  ]),
  roundTrip("whole-floats", "Floats with whole values", [3, 0, -1, 2 ** 40].map(float)),
  roundTrip("text", "Strings with NUL, a byte order mark or wide characters", [
    "",
    "a\0b",
    "\0",
    "\uFEFFa",
    "hé🌱日",
    "\uFFFD",
    "\r\n",
  ]),
  roundTrip(
    "text-lengths",
    "Strings of lengths around the sizes that VMs treat specially",
    [7, 8, 15, 16, 17, 31, 32, 39, 40, 41, 63, 64, 255, 256, 1024, 70_000].flatMap((length) => [
      "a".repeat(length),
      `${"a".repeat(length - 2)}é`,
    ]),
  ),
  roundTrip("bytes", "Strings that are not UTF-8", [
    everyByte,
    Uint8Array.of(0xe9),
    Uint8Array.of(0xed, 0xa0, 0x80),
    Uint8Array.of(0xc0, 0x80),
  ]),
  roundTrip("empty", "Empty lists and empty records, told apart,", [
    [],
    {},
    [[], {}],
    { a: [], b: {} },
  ]),
  roundTrip("records", "Nested lists and records", [
    { name: "kale", tags: ["leaf", "winter"], bed: { x: 1, y: [2.5] } },
  ]),
  roundTrip("odd-keys", "Keys that are empty, numeric text, or hold NUL or wide characters", [
    { "": 1, "1": 2, "a\0b": 3, "a\0c": 4, "🌱": 5, ["k".repeat(100)]: 6 },
  ]),
  roundTrip("special-keys", "Keys that are special to JavaScript", [
    JSON.parse(
      `{ "__proto__": { "a": 1 }, "constructor": 2, "toString": 3, "then": 4, "length": 5 }`,
    ),
  ]),
  roundTrip("maps", "Maps with keys that are not all text", [
    new Map<unknown, unknown>([
      [1, "number"],
      ["1", "text"],
      [true, "boolean"],
      [1.5, "float"],
    ]),
    new Map([
      [0, "a"],
      [5, "b"],
    ]),
    new Map([[Uint8Array.of(0xff), "bytes"]]),
  ]),
  roundTrip("deepest", "Values that are nested 200 deep", [nested(200)]),
  roundTrip("many-records", "Thousands of records of differing shapes", [records]),
];
