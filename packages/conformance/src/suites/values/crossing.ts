import { float } from "@tidelock/core";
import type { Scenario } from "../../scenario/scenario.js";
import { exactly, Matcher, oneOf } from "../../verify.js";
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

const sharesItsItems = new Matcher(
  "a list with one object in both places",
  (list) => Array.isArray(list) && typeof list[0] === "object" && list[0] === list[1],
);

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

export const crossing: Scenario[] = [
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

  {
    id: "out-of-script/numbers",
    behaviour:
      "An integer arrives as a number, and a float with a whole value as a Float where the language tells them apart.",
    run: { lua: "return 3, 3.0, 3.5, 0.0, -0.0", javascript: "return [3, 1.5 * 2, 3.5, 0, -0]" },
    expect: { values: [3, float(3), 3.5, float(0), -0] },
    expectIn: { javascript: { values: [3, 3, 3.5, 0, -0] } },
  },
  {
    id: "out-of-script/wide-integers",
    behaviour: "An integer arrives as a number below 2^53, and as a bigint from there on.",
    needs: wideIntegers,
    run: {
      lua: "return (1 << 53) - 1, 1 << 53, -(1 << 53), math.mininteger",
      javascript: "return [2 ** 53 - 1, 2n ** 53n, -(2n ** 53n), -(2n ** 63n)]",
    },
    expect: { values: [2 ** 53 - 1, 2n ** 53n, -(2n ** 53n), -(2n ** 63n)] },
  },
  {
    id: "out-of-script/several-values",
    behaviour: "All results and arguments cross, trailing nils included.",
    run: {
      lua: "note(nil, 1, nil) return nil, 2, nil",
      javascript: "note(undefined, 1, undefined); return [undefined, 2, undefined]",
    },
    expect: { values: [undefined, 2, undefined], noted: [undefined, 1, undefined] },
  },
  {
    id: "out-of-script/table-shapes",
    behaviour:
      "A table is a list if its keys are 1 to n, a record if they are text, and otherwise a Map.",
    run: {
      lua: `return { [3] = "c", [1] = "a", [2] = "b" }, { a = 1 }, {}, { 1, nil, 3 }, { 1, a = 2 }`,
    },
    expect: {
      values: exactly([
        ["a", "b", "c"],
        { a: 1 },
        {},
        new Map([
          [1, 1],
          [3, 3],
        ]),
        new Map<unknown, number>([
          [1, 1],
          ["a", 2],
        ]),
      ]),
    },
  },
  {
    id: "out-of-script/emptied-list",
    behaviour: "A list from the host is still a list when the script has emptied it.",
    input: ["a"],
    run: {
      lua: "local list = input() table.remove(list) return list",
      javascript: "const list = input(); list.pop(); return list",
    },
    expect: { values: [[]] },
  },
  {
    id: "out-of-script/by-copy",
    behaviour: "What the host was given does not change when the script goes on.",
    run: {
      lua: `local v = { size = 1, raw = "\\xFF\\xFE" } note(v) v.size, v.raw = 2 for i = 1, 5000 do local s = "\\xFD" .. i end`,
      javascript:
        "const v = { size: 1, raw: Uint8Array.of(255, 254) }; note(v); v.size = 2; v.raw.fill(0)",
    },
    expect: { noted: [exactly({ size: 1, raw: Uint8Array.of(0xff, 0xfe) })] },
  },
  {
    id: "out-of-script/runs-no-code",
    behaviour: "Copying a value out runs none of the script's code.",
    steps: [
      {
        run: {
          lua: `
            local function trap() ran = true end
            local meta = { __index = trap, __pairs = trap, __len = trap, __tostring = trap, __eq = trap }
            return same(setmetatable({ a = 1 }, meta)), setmetatable({ 1, 2 }, meta)`,
          javascript: `
        const trap = () => (ran = true);
        const traps = { toJSON: trap, toString: trap, valueOf: trap, [Symbol.iterator]: trap };
        const inherit = (value) => Object.setPrototypeOf(value, new Proxy(traps, { ownKeys: trap }));
        return [same(inherit({ a: 1 })), inherit([1, 2])];`,
        },
        expect: { values: exactly([{ a: 1 }, [1, 2]]) },
      },
      {
        run: { lua: "return ran", javascript: "return globalThis.ran" },
        expect: { values: [undefined] },
      },
    ],
  },
  {
    id: "out-of-script/shared",
    behaviour: "A table that appears twice arrives as one object.",
    run: {
      lua: "local part = { 1 } return { part, part }",
      javascript: "const part = [1]; return [part, part]",
    },
    expect: { values: [sharesItsItems] },
  },
  {
    id: "out-of-script/cycle",
    behaviour: "A value that contains itself is an error, which a script can catch at a host call.",
    steps: [
      {
        run: {
          lua: "loop = {} loop.self = loop return loop",
          javascript: "loop = {}; loop.self = loop; return loop",
        },
        expect: { error: { message: /contains itself/ } },
      },
      {
        run: {
          lua: "return select(2, pcall(note, loop))",
          javascript: "try { note(loop) } catch (error) { return error.message }",
        },
        expect: { values: [/contains itself/], noted: [] },
      },
    ],
  },
  {
    id: "out-of-script/too-deep",
    behaviour: "A value nested more than 200 deep is an error.",
    run: {
      lua: "local v = 1 for i = 1, 201 do v = { v } end return v",
      javascript: "let v = 1; for (let i = 0; i < 201; i++) v = [v]; return v",
    },
    expect: { error: { message: /nested/ } },
  },
  {
    id: "out-of-script/coroutine",
    behaviour: "A value with no counterpart on the host is an error, not a silent nil.",
    run: { lua: "return { coroutine.create(print) }", javascript: "return [(function* () {})()]" },
    expect: { error: { message: /coroutine|thread/ } },
    expectIn: { javascript: { error: { message: /Generator/ } } },
  },
  {
    id: "out-of-script/discarded",
    behaviour: "With discardValues a script may return what could not cross.",
    options: { discardValues: true },
    run: {
      lua: "local loop = {} loop.self = loop return loop",
      javascript: "const loop = {}; loop.self = loop; return loop",
    },
    expect: { values: [] },
  },
  {
    id: "out-of-script/too-many-arguments",
    behaviour: "More arguments than the host's stack could take are the script's error.",
    run: {
      lua: `note(("x"):rep(200000):byte(1, -1))`,
      javascript: "note(...Array(60000).fill(1))",
    },
    expect: { error: { message: /arguments/ }, noted: [] },
  },
  {
    id: "out-of-script/too-many-functions",
    behaviour: "A script cannot make the host hold handles without end.",
    run: {
      lua: "local all = {} for i = 1, 120000 do all[i] = function() return i end end return all",
      javascript: "return Array.from({ length: 120000 }, (_, i) => () => i)",
    },
    expect: { status: oneOf("error", "limit") },
  },
];
