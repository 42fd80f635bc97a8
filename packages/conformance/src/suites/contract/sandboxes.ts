import { Kept, type Scenario } from "../../scenario/scenario.js";
import { collector, endlessLoop, turns } from "./common.js";

const counter = {
  run: {
    lua: "local n = 0 return function() n = n + 1 return n end",
    javascript: "let n = 0; return () => ++n",
  },
  keep: ["next"],
};

export const sandboxes: Scenario[] = [
  {
    id: "sandbox/keeps-globals",
    behaviour: "A sandbox keeps its globals from one unit to the next, also after an error.",
    steps: [
      { run: { lua: "total = 1", javascript: "var total = 1" } },
      {
        run: {
          lua: `total = total + 1 error("oops")`,
          javascript: `total++; throw new Error("oops")`,
        },
        expect: { status: "error" },
      },
      { run: { lua: "total = = 3", javascript: "total = = 3" }, expect: { status: "error" } },
      { run: { lua: "return total", javascript: "return total" }, expect: { values: [2] } },
    ],
  },
  {
    id: "sandbox/in-order",
    behaviour: "Units run one at a time in the order asked for, even if an earlier one waits.",
    steps: [
      {
        run: { lua: `return function() note("call") end`, javascript: `return () => note("call")` },
        keep: ["f"],
      },
      {
        run: {
          lua: `note("slow") later(nil, 30) note("slow done")`,
          javascript: `note("slow"); await later(null, 30); note("slow done")`,
        },
        overlaps: true,
      },
      { call: "f", overlaps: true },
      {
        run: { lua: `later() note("quick")`, javascript: `await later(); note("quick")` },
        overlaps: true,
      },
      {
        run: { lua: "", javascript: "" },
        expect: { noted: ["slow", "slow done", "call", "quick"] },
      },
    ],
  },
  {
    id: "sandbox/queue-outlives-failures",
    behaviour: "An error or a stop does not disturb the units that are queued behind it.",
    given: { limits: { instructions: 5_000 } },
    steps: [
      {
        run: { lua: `failLater("oops")`, javascript: `await failLater("oops")` },
        overlaps: true,
        expect: { status: "error" },
      },
      { run: endlessLoop, overlaps: true, expect: { limit: "instructions" } },
      { run: { lua: "return 1", javascript: "return 1" }, expect: { values: [1] } },
    ],
  },
  {
    id: "sandbox/side-by-side",
    behaviour: "States that wait at the same time keep their own output, context and limits.",
    steps: [
      {
        in: "a",
        run: {
          lua: "later(nil, 20) print(context()) for i = 1, 10000 do end",
          javascript: `await later(null, 20); console.log(context()); ${turns(10_000)}`,
        },
        options: { context: "a" },
        overlaps: true,
        expect: { printed: ["a"] },
      },
      {
        in: "fresh",
        run: {
          lua: "later(nil, 10) print(context()) while true do end",
          javascript: "await later(null, 10); console.log(context()); while (true);",
        },
        options: { context: "b", limits: { instructions: 1_000 } },
        overlaps: true,
        expect: { limit: "instructions", printed: ["b"] },
      },
      {
        in: "fresh",
        run: {
          lua: "later(nil, 30) print(context())",
          javascript: "await later(null, 30); console.log(context())",
        },
        options: { context: "c" },
        expect: { printed: ["c"] },
      },
    ],
  },
  {
    id: "sandbox/context",
    behaviour:
      "Host functions see the context of the call, or else the sandbox's or the runtime's.",
    given: { context: "runtime", sandbox: { context: "sandbox" } },
    steps: [
      {
        run: { lua: "return context()", javascript: "return context()" },
        options: { context: "call" },
        expect: { values: ["call"] },
      },
      {
        run: { lua: "return context()", javascript: "return context()" },
        expect: { values: ["sandbox"] },
      },
      {
        in: "fresh",
        run: { lua: "return context()", javascript: "return context()" },
        expect: { values: ["runtime"] },
      },
    ],
  },
  {
    id: "sandbox/dispose",
    behaviour: "Disposing aborts the running and queued units, can be repeated, and refuses more.",
    steps: [
      {
        run: { lua: "never()", javascript: "await never()" },
        overlaps: true,
        expect: { limit: "aborted" },
      },
      {
        run: { lua: `note("queued")`, javascript: `note("queued")` },
        overlaps: true,
        expect: { limit: "aborted", noted: [] },
      },
      { dispose: true },
      { dispose: true },
      { run: { lua: "return 1", javascript: "return 1" }, expect: { code: "DISPOSED" } },
      { in: "fresh", run: { lua: "return 1", javascript: "return 1" }, expect: { values: [1] } },
    ],
  },
  {
    id: "sandbox/dispose-runs-nothing",
    behaviour: "Disposing of a state runs none of its finalizers.",
    needs: collector,
    steps: [
      {
        run: {
          lua: `held = setmetatable({}, { __gc = function() note("ran") while true do end end })`,
          javascript: `registry = new FinalizationRegistry(() => note("ran")); registry.register((held = {}))`,
        },
      },
      { dispose: true },
      {
        in: "fresh",
        run: {
          lua: "collectgarbage()",
          javascript: "for (let i = 0; i < 20000; i++) { const cycle = []; cycle.push(cycle) }",
        },
        expect: { noted: [] },
      },
    ],
  },
  {
    id: "callback/arguments-and-results",
    behaviour: "A function that a script returns can be called with arguments and gives results.",
    steps: [
      {
        run: {
          lua: "return function(event, n) return #event.text + n end",
          javascript: "return (event, n) => event.text.length + n",
        },
        keep: ["f"],
      },
      { call: "f", args: [{ text: "hello" }, 2], expect: { values: [7] } },
    ],
  },
  {
    id: "callback/keeps-its-variables",
    behaviour: "A callback keeps its closure from call to call.",
    steps: [
      counter,
      { call: "next", expect: { values: [1] } },
      { call: "next", expect: { values: [2] } },
    ],
  },
  {
    id: "callback/handed-to-host",
    behaviour:
      "A function that was passed to a host function outlives its unit, even a failed one.",
    steps: [
      {
        run: {
          lua: `keep("f", function() return "called" end) error("oops")`,
          javascript: `keep("f", () => "called"); throw new Error("oops")`,
        },
        expect: { status: "error" },
      },
      { call: "f", expect: { values: ["called"] } },
    ],
  },
  {
    id: "callback/survives-collection",
    behaviour: "A callback that only the host holds is not collected.",
    given: { limits: { memoryBytes: 2 ** 21 } },
    steps: [
      counter,
      {
        run: {
          lua: `for i = 1, 200 do local scratch = ("x"):rep(100000) .. i end`,
          javascript: `for (let i = 0; i < 200; i++) { const cycle = ["x".repeat(100000)]; cycle.push(cycle) }`,
        },
      },
      { call: "next", expect: { values: [1] } },
    ],
  },
  {
    id: "callback/identity",
    behaviour: "A function always crosses as the same handle, and comes back as itself.",
    steps: [
      {
        run: {
          lua: "function f() end return f, identical(f, f), identical(f, function() end), same(f) == f",
          javascript:
            "function f() {} return [f, identical(f, f), identical(f, () => {}), same(f) === f]",
        },
        keep: ["f"],
        expect: { values: [{}, true, false, true] },
      },
      {
        run: { lua: "return input() == f", javascript: "return input() === f" },
        input: new Kept("f"),
        expect: { values: [true] },
      },
    ],
  },
  {
    id: "callback/native-function",
    behaviour: "A host or library function that a script returns can be called like any other.",
    steps: [
      {
        run: {
          lua: "return later, string.upper",
          javascript: `return [later, Function.call.bind("".toUpperCase)]`,
        },
        keep: ["later", "upper"],
      },
      { call: "later", args: ["a"], expect: { values: ["a"] } },
      { call: "upper", args: ["a"], expect: { values: ["A"] } },
    ],
  },
  {
    id: "callback/own-budget",
    behaviour: "Each call has its own budget, and a stopped callback can be called again.",
    given: { limits: { instructions: 5_000 } },
    steps: [
      {
        run: {
          lua: "return function(n) for i = 1, n do end return n end",
          javascript: "return (n) => { for (let i = 0; i < n; i++); return n }",
        },
        keep: ["f"],
      },
      { call: "f", args: [1e9], expect: { limit: "instructions" } },
      { call: "f", args: [10], expect: { values: [10] } },
    ],
  },
  {
    id: "callback/error",
    behaviour: "An error in a callback is located in the file that defined it.",
    steps: [
      {
        run: {
          lua: `return function()\nerror("oops")\nend`,
          javascript: `return () => {\nthrow new Error("oops")\n}`,
        },
        options: { name: "first" },
        keep: ["f"],
      },
      { run: { lua: "", javascript: "" }, options: { name: "second" } },
      { call: "f", expect: { error: { message: /oops/, file: "first", line: 2 } } },
    ],
  },
  {
    id: "callback/released",
    behaviour: "A released handle is refused, while the function itself lives on in the script.",
    steps: [
      {
        run: {
          lua: "function f() return 1 end return f",
          javascript: "function f() { return 1 } return f",
        },
        keep: ["f"],
      },
      { release: "f" },
      { call: "f", expect: { code: "INVALID_FUNCTION" } },
      { run: { lua: "return f", javascript: "return f" }, keep: ["again"] },
      { call: "again", expect: { values: [1] } },
      { call: "f", expect: { code: "INVALID_FUNCTION" } },
    ],
  },
  {
    id: "callback/other-sandbox",
    behaviour: "A function of one sandbox can be neither called in another nor passed into it.",
    steps: [
      { ...counter, in: "a" },
      {
        in: "b",
        run: { lua: "return function(f) return f() end", javascript: "return (f) => f()" },
        keep: ["apply"],
      },
      { in: "b", call: "next", expect: { code: "INVALID_FUNCTION" } },
      { in: "b", call: "apply", args: [new Kept("next")], expect: { code: "INVALID_VALUE" } },
      {
        in: "b",
        run: { lua: "input()", javascript: "input()" },
        input: new Kept("next"),
        expect: { error: { message: /another sandbox/ } },
      },
    ],
  },
];
