import { float } from "@tidelock/core";
import type { Scenario } from "../../scenario/scenario.js";
import { exactly, Matcher, oneOf } from "../../verify.js";
import { wideIntegers } from "../contract/common.js";

const sharesItsItems = new Matcher(
  "a list with one object in both places",
  (list) => Array.isArray(list) && typeof list[0] === "object" && list[0] === list[1],
);

export const outOfScript: Scenario[] = [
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
