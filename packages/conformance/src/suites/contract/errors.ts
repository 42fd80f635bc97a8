import type { Scenario } from "../../scenario/scenario.js";
import { between, not } from "../../verify.js";
import { endlessLoop, shortTime } from "./common.js";

const longName = `${"folder/".repeat(20)}main`;

export const errors: Scenario[] = [
  {
    id: "error/runtime",
    behaviour: "A runtime error is a result with its message, file and line.",
    options: { name: "water" },
    run: { lua: "local plant\nreturn plant.height", javascript: "let plant;\nreturn plant.height" },
    expect: { values: [], error: { file: "water", line: 2 } },
    expectIn: {
      lua: { error: { message: /^water:2: attempt to index.*'plant'/, file: "water", line: 2 } },
      javascript: { error: { message: /^TypeError: .*'height'/, file: "water", line: 2 } },
    },
  },
  {
    id: "error/syntax",
    behaviour: "A syntax error has its line, and none of the script runs.",
    run: { lua: "note(1)\nlocal = 2", javascript: "note(1);\nconst = 2" },
    expect: { error: { file: "script", line: 2, traceback: "" }, noted: [] },
  },
  {
    id: "error/traceback",
    behaviour: "The traceback lists the active calls, innermost first.",
    run: {
      lua: `
        local function inner() error("oops") end
        local function outer() inner() end
        outer()`,
      javascript: `
        function inner() { throw new Error("oops") }
        function outer() { inner() }
        outer()`,
    },
    expect: {
      error: { line: 1, traceback: /script:1\b.*inner.*\n.*script:2\b.*outer.*\n.*script:3\b/ },
    },
    expectIn: {
      javascript: {
        error: { line: 1, traceback: /inner.*script:1\b.*\n.*outer.*script:2\b.*\n.*script:3\b/ },
      },
    },
  },
  {
    id: "error/traceback-of-stop",
    behaviour: "A stop has a traceback too.",
    given: { limits: { instructions: 5_000 } },
    run: {
      lua: "local function spin() while true do end end\nspin()",
      javascript: "function spin() { while (true); }\nspin()",
    },
    expect: {
      limit: "instructions",
      error: { line: 1, traceback: /script:1\b.*spin.*\n.*script:2\b/ },
    },
    expectIn: { javascript: { error: { line: 1, traceback: /spin.*script:1\b.*\n.*script:2\b/ } } },
  },
  {
    id: "error/stop-in-coroutine",
    behaviour: "A stop inside a coroutine is located at the line that was running.",
    given: { limits: { instructions: 5_000 } },
    run: {
      lua: "local function spin() while true do end end\ncoroutine.resume(coroutine.create(spin))",
      javascript: "async function spin() { await null; while (true); }\nspin()",
    },
    expect: { limit: "instructions", error: { file: "script", line: 1 } },
  },
  {
    id: "error/in-coroutine",
    behaviour: "An error that leaves a wrapped coroutine keeps its message.",
    run: {
      lua: `coroutine.wrap(function()\nerror("oops")\nend)()`,
      javascript: `await (async () => { await null;\nthrow new Error("oops")\n})()`,
    },
    expect: { error: { message: /script:2: oops$/, file: "script" } },
    expectIn: { javascript: { error: { message: "oops", file: "script", line: 2 } } },
  },
  {
    id: "error/deep-recursion",
    behaviour: "Recursion without end is an error with a short traceback, and the sandbox goes on.",
    given: { limits: { instructions: Infinity, timeMs: Infinity, memoryBytes: 2 ** 29 } },
    steps: [
      {
        run: {
          lua: "local function dive() return 1 + dive() end dive()",
          javascript: "function dive() { return 1 + dive() } dive()",
        },
        expect: { error: { message: /stack overflow/, line: 1, traceback: /^[^]{1,4000}$/ } },
      },
      { run: { lua: "return 1", javascript: "return 1" }, expect: { values: [1] } },
    ],
  },
  {
    id: "error/without-position",
    behaviour: "An error whose message has no position still has a line.",
    run: { lua: `local a\nerror("bare", 0)`, javascript: `let a;\nthrow "bare"` },
    expect: { error: { message: "bare", file: "script", line: 2 } },
  },
  {
    id: "error/blames-caller",
    behaviour: "An error raised at level 2 is located at the caller.",
    run: { lua: `local function check() error("bad", 2) end\ncheck()` },
    expect: { error: { message: "script:2: bad", line: 2 } },
  },
  {
    id: "error/false-position",
    behaviour: "A message that only looks like a position does not move the error to another file.",
    run: {
      lua: `error("other.lua:99: oops", 0)`,
      javascript: `throw new Error("oops\\n    at f (other.js:99:1)")`,
    },
    expect: { error: { file: "script", line: 1 } },
  },
  {
    id: "error/long-file-name",
    behaviour: "A long file name comes back whole.",
    options: { name: longName },
    run: { lua: `local a\nerror("oops")`, javascript: `let a;\nthrow new Error("oops")` },
    expect: { error: { file: longName, line: 2 } },
  },
  {
    id: "error/values-that-are-not-text",
    behaviour: "Any value can be raised, and gives a message.",
    steps: [
      { run: { lua: "error(42)", javascript: "throw 42" }, expect: { error: { message: /42$/ } } },
      {
        run: { lua: "error({})", javascript: "throw {}" },
        expect: { error: { message: /table/, line: 1 } },
        expectIn: { javascript: { error: { message: "{}", line: 1 } } },
      },
      {
        run: { lua: "error()", javascript: "throw undefined" },
        expect: { error: { message: /nil/ } },
        expectIn: { javascript: { error: { message: "undefined" } } },
      },
      {
        run: {
          lua: `error(setmetatable({}, { __tostring = function() return "described" end }))`,
          javascript: `throw new (class extends Error { message = "described" })()`,
        },
        expect: { error: { message: "described" } },
      },
      {
        run: {
          lua: "error(setmetatable({}, { __tostring = error }))",
          javascript: "throw { toString() { throw this } }",
        },
        expect: { error: { message: /./ } },
      },
    ],
  },
  {
    id: "error/exact-text",
    behaviour: "A message keeps its NUL bytes, line breaks and wide characters.",
    run: { lua: `error("a\\0b\\n🌱", 0)`, javascript: `throw new Error("a\\0b\\n🌱")` },
    expect: { error: { message: "a\0b\n🌱" } },
  },
  {
    id: "error/exact-bytes",
    behaviour: "A message that is not UTF-8 comes with its exact bytes.",
    run: { lua: `error("a\\xE9", 0)` },
    expect: { error: { message: "a\uFFFD", bytes: Uint8Array.of(0x61, 0xe9) } },
  },
  {
    id: "error/host-exception",
    behaviour: "A host exception reaches the script as its message alone.",
    run: {
      lua: `return select(2, pcall(function() fail("no route") end))`,
      javascript: `try { fail("no route") } catch (error) { return [error.message, error.cause, error.stack] }`,
    },
    expectIn: {
      lua: { values: ["script:1: no route"] },
      javascript: { values: [["no route", undefined, /^ +at [^\n]*\(script:1:\d+\)\n$/]] },
    },
  },
  {
    id: "error/host-exception-uncaught",
    behaviour: "A host exception that is not caught is located at the call, with no host stack.",
    run: { lua: `local a\nfail("no route")`, javascript: `let a;\nfail("no route")` },
    expect: { error: { message: /no route$/, line: 2, traceback: not(/\.[jt]s\b|secret/) } },
  },
  {
    id: "error/host-throws-anything",
    behaviour: "A host function may throw what is not an Error, and nothing of it leaks.",
    steps: [
      {
        run: { lua: "throwInput()", javascript: "throwInput()" },
        input: "plain text",
        expect: { error: { message: /plain text$/ } },
      },
      {
        run: { lua: "throwInput()", javascript: "throwInput()" },
        input: { key: "secret" },
        expect: { error: { message: not(/secret/) } },
      },
      {
        run: { lua: "throwInput()", javascript: "throwInput()" },
        input: undefined,
        expect: { error: { message: /failed/ } },
      },
    ],
  },
  {
    id: "source/empty",
    behaviour: "An empty script runs and gives nothing.",
    run: { lua: "", javascript: "" },
    expect: { values: [] },
  },
  {
    id: "source/as-users-save-it",
    behaviour:
      "A byte order mark, a #! line and CRLF change neither the script nor its line numbers.",
    run: {
      lua: `\uFEFF#!/usr/bin/env tidelock\r\nlocal a\r\nerror("oops")\r\n`,
      javascript: `\uFEFF#!/usr/bin/env tidelock\r\nlet a;\r\nthrow new Error("oops");\r\n`,
    },
    expect: { error: { message: /oops$/, line: 3 } },
  },
  {
    id: "source/too-large",
    behaviour: "A source over the size limit is an error that says so.",
    given: { limits: { sourceBytes: 10 } },
    run: { lua: "return 1 + 2 + 3", javascript: "return 1 + 2 + 3" },
    expect: { error: { message: /larger than.*10 bytes/ } },
  },
  {
    id: "source/bytecode",
    behaviour: "Bytecode is refused with an error that says so.",
    steps: [
      { run: { lua: "\x1bLuaT\0" }, expect: { error: { message: /bytecode/ } } },
      { check: { lua: "\x1bLuaT\0" }, expect: { error: { message: /bytecode/ } } },
    ],
  },
  {
    id: "check/runs-nothing",
    behaviour: "Checking a valid script runs none of it.",
    steps: [
      {
        check: {
          lua: `note(1) print(2) error("oops")`,
          javascript: `note(1); console.log(2); throw new Error("oops")`,
        },
        expect: { values: [], printed: [], noted: [], usage: { hostCalls: 0 } },
      },
      { check: endlessLoop, expect: { usage: { instructions: between(0, 10) } } },
    ],
  },
  {
    id: "check/syntax-error",
    behaviour: "Checking gives a syntax error with its file and line.",
    options: { name: "water" },
    check: { lua: "local a = 1\n\nlocal = 2", javascript: "let a = 1;\n\nconst = 2" },
    expect: { error: { message: /./, file: "water", line: 3 } },
  },
  {
    id: "check/deep-nesting",
    behaviour: "A source that nests too deeply is an error, not a crash.",
    check: {
      lua: `return ${"{".repeat(50_000)}${"}".repeat(50_000)}`,
      javascript: `return ${"[".repeat(50_000)}${"]".repeat(50_000)}`,
    },
    expect: { status: "error" },
  },
  {
    id: "check/time-limit",
    behaviour: "The time limit holds while a script is compiled.",
    given: { limits: shortTime },
    check: {
      lua: `local a return a${" or a".repeat(400_000)}`,
      javascript: `${"(".repeat(100)}${"a,".repeat(1_000_000)}a${")".repeat(100)}`,
    },
    expect: { limit: "time" },
  },
  {
    id: "check/memory-limit",
    behaviour: "The memory limit holds while a script is compiled.",
    given: { limits: { memoryBytes: 2 ** 20 } },
    check: { lua: "x = y + 1 ".repeat(200_000), javascript: "x = y + 1;".repeat(200_000) },
    expect: { limit: "memory" },
  },
];
