import { float } from "@tidelock/core";
import type { Scenario } from "../../scenario/scenario.js";
import { wideIntegers } from "../contract/common.js";
import { nested } from "./round-trips.js";

const cyclic: unknown[] = [];
cyclic.push({ parent: cyclic });

function unreadable(): never {
  throw new Error("not loaded");
}

/** 2^levels leaves, if the sharing is lost. */
function doubling(levels: number): unknown {
  const half = levels > 0 && doubling(levels - 1);
  return half ? { left: half, right: half } : ["leaf"];
}

/** From a host function it is the script's error; as an argument, the embedder's. */
function cannotEnter(id: string, what: string, value: unknown, message: RegExp): Scenario {
  return {
    id: `into-script/${id}`,
    behaviour: `${what} is refused with an error that says why, and the sandbox goes on.`,
    steps: [
      {
        run: { lua: "input()", javascript: "input()" },
        input: value,
        expect: { error: { message, line: 1 } },
      },
      {
        run: { lua: "inputLater()", javascript: "await inputLater()" },
        input: value,
        expect: { error: { message, line: 1 } },
      },
      {
        run: {
          lua: "return function(value) return value end",
          javascript: "return (value) => value",
        },
        keep: ["same"],
      },
      { call: "same", args: [value], expect: { code: "INVALID_VALUE" } },
      { call: "same", args: [[1]], expect: { values: [[1]] } },
    ],
  };
}

function onlyIn(language: string, scenario: Scenario): Scenario {
  const steps = scenario.steps?.map((step) =>
    step.run ? { ...step, run: { [language]: step.run[language] } } : step,
  );
  return { ...scenario, steps };
}

export const intoScript: Scenario[] = [
  {
    id: "into-script/integer-or-float",
    behaviour: "Each number arrives as the kind that the language has for it.",
    input: [3, 3n, float(3), 3.5, -0, 1e300],
    run: {
      lua: "local kinds = input() for i, n in ipairs(kinds) do kinds[i] = math.type(n) end return kinds",
      javascript: "return input().map((n) => typeof n)",
    },
    expect: { values: [["integer", "integer", "float", "float", "float", "float"]] },
    expectIn: {
      javascript: { values: [["number", "bigint", "number", "number", "number", "number"]] },
    },
  },
  {
    id: "into-script/wide-integers",
    behaviour: "A script sees every digit of a 64-bit integer.",
    needs: wideIntegers,
    input: [2n ** 63n - 1n, 1_700_000_000_000],
    run: {
      lua: "local n = input() return tostring(n[1]), tostring(n[2])",
      javascript: "return input().map(String)",
    },
    expect: { values: ["9223372036854775807", "1700000000000"] },
  },
  {
    id: "into-script/never-wrapped",
    behaviour: "An integer past 32 bits arrives with its value or is refused, and never wraps.",
    input: 2 ** 32 + 1,
    run: {
      lua: "local ok, n = pcall(input) return not ok or n == 4294967297.0",
      javascript: "return input() === 4294967297",
    },
    expect: { values: [true] },
  },
  {
    id: "into-script/text-is-utf8",
    behaviour: "Text arrives in the language's encoding, and a Uint8Array as its bytes.",
    input: ["é🌱", Uint8Array.of(9, 0xff, 0, 9).subarray(1, 3)],
    run: {
      lua: `local s = input() return s[1] == "\\xC3\\xA9\\xF0\\x9F\\x8C\\xB1", s[2] == "\\xFF\\0"`,
      javascript: `const [text, bytes] = input(); return [text === "\\xE9\\u{1F331}", bytes.join() === "255,0"]`,
    },
    expect: { values: [true, true] },
  },
  {
    id: "into-script/null",
    behaviour:
      "Null is one value that is not a missing one, so it keeps its place in lists and records.",
    input: { list: [null, null], field: null },
    run: {
      lua: "local v = input() return #v.list, v.field and true, v.field == v.list[1], v.field == input().field",
      javascript: `const v = input(); return [v.list.length, "field" in v, v.field === null, v.list[1] === null]`,
    },
    expect: { values: [2, true, true, true] },
  },
  {
    id: "into-script/lists",
    behaviour:
      "A list is indexed as the language's own are, and an undefined item or field is missing.",
    input: { list: ["a", undefined, "c"], gone: undefined },
    run: {
      lua: "local v = input() return v.list[0], v.list[1], v.list[2], v.list[3], next(v, (next(v)))",
      javascript:
        "const { list, gone } = input(); return [list[-1], list[0], list[1], list[2], gone]",
    },
    expect: { values: [undefined, "a", undefined, "c", undefined] },
  },
  {
    id: "into-script/by-copy",
    behaviour: "A script that changes what the host gave it changes only its copy.",
    input: { size: 1 },
    run: {
      lua: "input().size = 2 return input().size",
      javascript: "input().size = 2; return input().size",
    },
    expect: { values: [1] },
  },
  {
    id: "into-script/shared",
    behaviour: "A host value that shares its parts arrives without being multiplied.",
    input: doubling(40),
    run: {
      lua: "local v = input() return v.left == v.right",
      javascript: "const v = input(); return v.left === v.right",
    },
    expect: { values: [true] },
  },
  {
    id: "into-script/many-arguments",
    behaviour: "A callback gets every argument, trailing nils included.",
    steps: [
      {
        run: {
          lua: `return function(...) return select("#", ...) end`,
          javascript: "return (...values) => values.length",
        },
        keep: ["count"],
      },
      { call: "count", args: [1, undefined, undefined], expect: { values: [3] } },
      { call: "count", args: new Array(5_000).fill("a"), expect: { values: [5_000] } },
    ],
  },
  cannotEnter("too-deep", "A host value nested more than 200 deep", nested(201), /nested/),
  cannotEnter("cycle", "A host value that contains itself", cyclic, /contains itself/),
  cannotEnter(
    "class-instance",
    "A host object that is not plain data",
    { at: new Date(0) },
    /Date/,
  ),
  cannotEnter("symbol", "A symbol", [Symbol("s")], /symbol/),
  cannotEnter("function", "A host function inside a value", { run: () => 1 }, /function/),
  onlyIn(
    "lua",
    cannotEnter("integer-too-wide", "An integer past 64 bits", 2n ** 64n, /does not fit/),
  ),
  onlyIn(
    "javascript",
    cannotEnter("bigint-too-wide", "A bigint past 2^20 bits", 1n << (2n ** 20n), /does not fit/),
  ),
  {
    id: "into-script/throwing-getter",
    behaviour: "A host value whose getter throws is the script's error, and the sandbox goes on.",
    steps: [
      ...["input()", "inputLater()"].map((call) => ({
        run: { lua: call, javascript: `await ${call}` },
        input: [Object.defineProperty({}, "size", { enumerable: true, get: unreadable })],
        expect: { error: { message: /not loaded$/ } },
      })),
      { run: { lua: "return same(1)", javascript: "return same(1)" }, expect: { values: [1] } },
    ],
  },
  {
    id: "into-script/many-results",
    behaviour: "A host function can give thousands of values at once.",
    run: { lua: `return select("#", echo(("x"):rep(5000):byte(1, -1)))` },
    expect: { values: [5_000] },
  },
  {
    id: "into-script/impossible-keys",
    behaviour: "A Map with a key that no table can have is the script's error, not a crash.",
    steps: [NaN, undefined].map((key) => ({
      run: { lua: "input()" },
      input: new Map([[key, 1]]),
      expect: { status: "error" },
    })),
  },
];
