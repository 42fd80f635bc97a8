import type { Scenario } from "../../scenario/scenario.js";
import { between, exactly, not } from "../../verify.js";
import { turns } from "./common.js";

const wideLength = { lua: "(...).setWideLength(function(text) return utf8.len(text) end)" };

export const prelude: Scenario[] = [
  {
    id: "prelude/in-every-state",
    behaviour: "Every state starts with its own copy of what the prelude made.",
    given: {
      prelude: {
        lua: "local n = 0 function count() n = add(n, 1) return n end",
        javascript: "let n = 0; function count() { return (n = add(n, 1)) }",
      },
    },
    steps: [
      {
        in: "fresh",
        run: { lua: "count() return count()", javascript: "count(); return count()" },
        expect: { values: [2] },
      },
      {
        in: "fresh",
        run: { lua: "return count()", javascript: "return count()" },
        expect: { values: [1] },
      },
    ],
  },
  {
    id: "prelude/outside-the-budget",
    behaviour: "Loading the prelude costs a script nothing.",
    given: {
      prelude: { lua: "for i = 1, 50000 do end", javascript: turns(50_000) },
      limits: { instructions: 100 },
    },
    run: { lua: "return 1", javascript: "return 1" },
    expect: { values: [1], usage: { instructions: between(0, 10) } },
  },
  {
    id: "prelude/functions-are-metered",
    behaviour:
      "A prelude's function runs on the caller's budget, and the stop is located at the caller.",
    given: {
      prelude: {
        lua: "function spin() while true do end end",
        javascript: "function spin() { while (true); }",
      },
      limits: { instructions: 5_000 },
    },
    run: { lua: "local a\nspin()", javascript: "let a;\nspin()" },
    expect: { limit: "instructions", error: { file: "script", line: 2 } },
  },
  {
    id: "prelude/before-removal",
    behaviour: "A prelude can keep using a global that scripts do not get.",
    given: {
      prelude: {
        lua: "local wait = later function double(n) return 2 * wait(n) end",
        javascript: "const wait = later; async function double(n) { return 2 * (await wait(n)) }",
      },
      removeGlobals: { lua: ["later"], javascript: ["later"] },
    },
    run: {
      lua: "return double(21), later",
      javascript: "return [await double(21), globalThis.later]",
    },
    expect: { values: [42, undefined] },
  },
  {
    id: "prelude/errors-blame-the-script",
    behaviour: "An error inside a prelude's function is located at the script's call.",
    given: {
      prelude: {
        lua: `function own() error("oops") end\nfunction wrapped() fail("no route") end`,
        javascript: `function own() { throw new Error("oops") }\nfunction wrapped() { fail("no route") }`,
      },
    },
    steps: [
      {
        run: { lua: "local a\nlocal b\nown()", javascript: "let a;\nlet b;\nown()" },
        expect: {
          error: { message: not(/\[host]/), file: "script", line: 3, traceback: not(/\[host]/) },
        },
      },
      {
        run: { lua: "local a\nlocal b\nwrapped()", javascript: "let a;\nlet b;\nwrapped()" },
        expect: { error: { message: /no route$/, file: "script", line: 3 } },
      },
    ],
  },
  {
    id: "prelude/faulty",
    behaviour: "A prelude that fails is refused when the runtime is made.",
    given: {
      prelude: { lua: `error("broken prelude")`, javascript: `throw new Error("broken prelude")` },
    },
    run: { lua: "", javascript: "" },
    refused: /broken prelude/,
  },
  {
    id: "prelude/intrinsics-are-private",
    behaviour: "A script does not get the intrinsics that the prelude gets.",
    given: { prelude: { lua: "assert((...).markList)" } },
    run: { lua: `return select("#", ...), markList` },
    expect: { values: [0, undefined] },
  },
  {
    id: "prelude/mark-list",
    behaviour: "markList makes an empty table reach the host as an array.",
    given: { prelude: { lua: "list = (...).markList" } },
    run: { lua: "local t = {} return list(t) == t, t, {}, list({ 1 })" },
    expect: { values: exactly([true, [], {}, [1]]) },
  },
  {
    id: "prelude/guard-ascii",
    behaviour: "guardAscii takes the fast function only if every string argument is ASCII.",
    given: {
      prelude: {
        lua: `rep = (...).guardAscii(string.rep, function(...) return "slow", select("#", ...) end)`,
      },
    },
    steps: [
      { run: { lua: `return rep("a\\127", 2, "\\0")` }, expect: { values: ["a\x7f\0a\x7f"] } },
      { run: { lua: `return rep("é", 2)` }, expect: { values: ["slow", 2] } },
      {
        run: { lua: `return rep("a", 2, ("a"):rep(99) .. "\\128")` },
        expect: { values: ["slow", 3] },
      },
      { run: { lua: `rep("a", {})` }, expect: { error: { message: /bad argument #2/, line: 1 } } },
    ],
  },
  {
    id: "prelude/guard-ascii-waits",
    behaviour: "The slow function of guardAscii can wait for the host.",
    given: { prelude: { lua: "upper = (...).guardAscii(string.upper, later)" } },
    run: { lua: `return upper("a"), upper("é")` },
    expect: { values: ["A", "é"] },
  },
  {
    id: "prelude/wide-length",
    behaviour:
      "setWideLength decides the length of strings that are not ASCII, and of nothing else.",
    given: { prelude: wideLength },
    run: { lua: `return #"abc", #"héé", #(("a"):rep(99) .. "é"), #"", #{ 1, 2 }, ("héé"):len()` },
    expect: { values: [3, 3, 100, 0, 2, 5] },
  },
  {
    id: "prelude/wide-length-is-metered",
    behaviour: "A stop inside the function of setWideLength cannot be caught.",
    given: {
      prelude: { lua: "(...).setWideLength(function() while true do end end)" },
      limits: { instructions: 5_000 },
    },
    run: { lua: `pcall(function() return #"é" end)` },
    expect: { limit: "instructions" },
  },
  {
    id: "prelude/is-calling",
    behaviour: "isCalling tells whether a function is on the running stack.",
    given: { prelude: { lua: "isCalling = (...).isCalling" } },
    run: { lua: "local function f() return (isCalling(f)) end return f(), (isCalling(f))" },
    expect: { values: [true, false] },
  },
];
