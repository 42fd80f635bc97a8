import type { Scenario } from "../../scenario/scenario.js";

const tamper = {
  lua: `
    leaked, string.leaked, log.leaked, math.floor, add = 1, 2, 3, nil, nil
    getmetatable("").__add = function() return "leaked" end
    setmetatable(_G, { __index = function() return "leaked" end })`,
  javascript: `
        [globalThis.leaked, String.leaked, log.leaked, Math.floor, add] = [1, 2, 3];
        Object.prototype.inherited = "leaked";`,
};

const isPristine = {
  run: {
    lua: `
      return leaked == nil and string.leaked == nil and log.leaked == nil
        and math.floor(add(1, 1.5)) == 2 and not pcall(function() return "a" + "b" end)`,
    javascript: `
        return [globalThis.leaked, String.leaked, log.leaked, {}.inherited]
          .every((value) => value === undefined) && Math.floor(add(1, 1.5)) === 2;`,
  },
  expect: { values: [true] },
};

const draw = {
  lua: "return { math.random(1e9), math.random(1e9), math.random(1e9) }",
  javascript: "return [Math.random(), Math.random(), Math.random()]",
};

export const globals: Scenario[] = [
  {
    id: "globals/present",
    behaviour: "Scripts have the language's standard library, as far as it only computes.",
    run: {
      lua: `
        local names = [[assert error getmetatable ipairs load next pairs pcall print rawequal rawget
          rawlen rawset select setmetatable tonumber tostring type xpcall _G _VERSION
          string.format string.gsub string.pack table.concat table.move table.sort table.unpack
          math.floor math.random math.type utf8.char utf8.codes coroutine.isyieldable coroutine.wrap]]
        for name in names:gmatch("%S+") do assert(load("return " .. name)(), name) end`,
      javascript: `
        [Array, BigInt, console.log, Date, Error, eval, Iterator, JSON, Map, Math, Object,
          Promise, Proxy, Reflect, RegExp, Set, String, Symbol, Uint8Array, WeakMap, WeakRef];`,
    },
  },
  {
    id: "globals/absent",
    behaviour: "Nothing that reaches files, the process or the VM's insides is there.",
    run: {
      lua: `
        for name in ("io os debug package require dofile loadfile string.dump js"):gmatch("%S+") do
          assert(load("return " .. name)() == nil, name)
        end
        assert(("").dump == nil)`,
      javascript: `
        const names = "process require fetch setTimeout performance std os scriptArgs WebAssembly";
        const outer = add.constructor("return globalThis")();
        for (const name of names.split(" ")) if (name in outer) throw new Error(name);`,
    },
  },
  {
    id: "globals/load-text",
    behaviour:
      "load compiles text, from a string or a reader, with an environment of the script's choice.",
    run: {
      lua: `
        local parts = { "1", "return 4" }
        return load("return x", "=code", "t", { x = 7 })(), load(function() return table.remove(parts) end)(),
          load("return add")() == add, load("return +", "=code")`,
    },
    expect: { values: [7, 41, true, undefined, /^code:1:/] },
  },
  {
    id: "globals/load-refuses-bytecode",
    behaviour: "load refuses bytecode whatever mode is asked for.",
    run: {
      lua: `
        local function refusal(chunk, mode) return (select(2, load(chunk, "=code", mode))) end
        return refusal("\\27Lua"), refusal("\\27Lua", "b"), refusal(("\\27Lua"):gmatch(".+"), "bt")`,
    },
    expect: { values: [/binary chunk|bytecode/, /binary chunk|bytecode/, /binary chunk|bytecode/] },
  },
  {
    id: "globals/removed",
    behaviour: "removeGlobals takes away globals and single members of libraries.",
    given: {
      removeGlobals: {
        lua: ["load", "string.rep", "coroutine", "io"],
        javascript: ["eval", "String.prototype.repeat", "Proxy", "require"],
      },
    },
    run: {
      lua: `return load, ("").rep, coroutine, ("a"):upper(), later(1)`,
      javascript: `return [globalThis.eval, "".repeat, globalThis.Proxy, "a".toUpperCase(), await later(1)]`,
    },
    expect: { values: [undefined, undefined, undefined, "A", 1] },
  },
  {
    id: "globals/removed-do-not-break-the-host",
    behaviour: "Errors, output and modules work with the built-ins behind them removed.",
    given: {
      removeGlobals: {
        lua: ["load", "tostring", "type", "string", "table", "pcall", "next", "_G"],
        javascript: [
          "eval",
          "Object",
          "Array",
          "Reflect",
          "Error",
          "Function",
          "Promise",
          "globalThis",
        ],
      },
      modules: { seed: { lua: "return 7", javascript: "module.exports = 7" } },
    },
    run: {
      lua: `print(require("seed"))\nfail("oops")`,
      javascript: `console.log(require("seed"));\nfail("oops")`,
    },
    expect: { printed: ["7"], error: { message: /oops$/, line: 2 } },
  },
  {
    id: "globals/removing-unknown",
    behaviour: "A misspelt name in removeGlobals is refused, so that nothing stays by mistake.",
    given: { removeGlobals: { lua: ["laod"], javascript: ["laod"] } },
    run: { lua: "", javascript: "" },
    refused: /laod/,
  },
  {
    id: "isolation/fresh-runs",
    behaviour: "Nothing that one fresh run changes is there in the next.",
    steps: [
      { in: "fresh", run: tamper },
      { in: "fresh", ...isPristine },
    ],
  },
  {
    id: "isolation/sandboxes",
    behaviour:
      "Nothing that a sandbox changes is there in another, opened before or after its end.",
    steps: [
      { in: "before", ...isPristine },
      { run: tamper },
      { in: "before", ...isPristine },
      { dispose: true },
      { in: "after", ...isPristine },
    ],
  },
  {
    id: "isolation/after-stop",
    behaviour: "A run that was stopped while waiting leaves nothing for the next.",
    steps: [
      {
        in: "fresh",
        run: {
          lua: `${tamper.lua} later(nil, 10)`,
          javascript: `${tamper.javascript} await later(null, 10)`,
        },
        abort: { afterMs: 1 },
        expect: { limit: "aborted" },
      },
      {
        in: "fresh",
        run: { lua: "return later(1, 30)", javascript: "return later(1, 30)" },
        expect: { values: [1] },
      },
      { in: "fresh", ...isPristine },
    ],
  },
  {
    id: "isolation/constants",
    behaviour: "A script that changes a constant of the API changes only its own copy.",
    given: { api: { sizes: [1, 2] } },
    steps: [
      { in: "fresh", run: { lua: "sizes[1] = 9", javascript: "sizes[0] = 9" } },
      {
        in: "fresh",
        run: { lua: "return sizes", javascript: "return sizes" },
        expect: { values: [[1, 2]] },
      },
    ],
  },
  {
    id: "isolation/null",
    behaviour: "A script cannot leave anything on the null value for another state to find.",
    steps: [
      { in: "fresh", input: null, run: { lua: "pcall(function() input().leaked = 1 end)" } },
      {
        in: "fresh",
        input: null,
        run: { lua: "return select(2, pcall(function() return input().leaked end)) == 1" },
        expect: { values: [false] },
      },
    ],
  },
  {
    id: "isolation/own-seed",
    behaviour: "Every state draws different random numbers.",
    steps: [
      { in: "fresh", run: draw },
      { in: "fresh", run: draw, comparedToFirst: "other values" },
      { run: draw, comparedToFirst: "other values" },
    ],
  },
  {
    id: "isolation/seeding",
    behaviour: "A seed gives the same numbers again, and only in the state that set it.",
    steps: [
      { in: "fresh", run: { lua: `math.randomseed(7) ${draw.lua}` } },
      { run: { lua: "math.randomseed(7)" } },
      { in: "fresh", run: draw, comparedToFirst: "other values" },
      { run: draw, comparedToFirst: "same values" },
    ],
  },
];
