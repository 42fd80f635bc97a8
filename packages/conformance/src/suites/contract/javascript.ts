import type { Scenario } from "../../scenario/scenario.js";

export const javaScript: Scenario[] = [
  {
    id: "javascript/declarations",
    behaviour: "A script's var and function declarations are globals; let and const are its own.",
    steps: [
      { run: { javascript: "var a = 1; function b() {} let c = 3; const d = 4" } },
      {
        run: { javascript: "const d = 5; return [a, typeof b, typeof c, d]" },
        expect: { values: [1, "function", "undefined", 5] },
      },
    ],
  },
  {
    id: "javascript/only-return-gives-a-value",
    behaviour: "A script gives what it returns, and not the value of its last statement.",
    steps: [
      { run: { javascript: "1 + 1" }, expect: { values: [] } },
      { run: { javascript: `eval("return 1")` }, expect: { error: { message: /SyntaxError/ } } },
    ],
  },
  {
    id: "javascript/no-wrapper",
    behaviour: "A script cannot close a function that it did not open.",
    check: { javascript: "}); (function () {" },
    expect: { error: { message: /SyntaxError/, line: 1 } },
  },
  {
    id: "javascript/no-clock",
    behaviour: "Asking for the time is an error, and dates are in UTC whatever the host's zone.",
    steps: [
      { run: { javascript: "Date.now()" }, expect: { error: { message: /no clock/, line: 1 } } },
      {
        run: { javascript: "new (new Date(0).constructor)()" },
        expect: { error: { message: /no clock/ } },
      },
      {
        run: { javascript: "return new Date(2020, 6, 1).toJSON()" },
        expect: { values: ["2020-07-01T00:00:00.000Z"] },
      },
    ],
  },
  {
    id: "javascript/clock-from-host",
    behaviour: "A host that gives Date.now gives the time to new Date() too.",
    given: { api: { Date: { now: () => 86_400_000 } } },
    run: { javascript: "return new Date().toJSON()" },
    expect: { values: ["1970-01-02T00:00:00.000Z"] },
  },
  {
    id: "javascript/console-levels",
    behaviour: "Each method of console writes at its level.",
    run: {
      javascript: `for (const name of ["debug", "log", "info", "warn", "error"]) console[name](name)`,
    },
    expect: {
      output: ["debug", "info", "info", "warn", "error"].map((level) => ({
        level: level as "info",
      })),
    },
  },
  {
    id: "javascript/console-runs-no-code",
    behaviour:
      "Printing an object runs none of its getters, traps or conversions, and ends at a cycle.",
    run: {
      javascript: `
        const trap = () => note("ran");
        const value = { get size() { trap() }, hidden: new Proxy({}, { ownKeys: trap, get: trap }) };
        value.self = value;
        Object.prototype.toString = trap;
        console.log(value);`,
    },
    expect: { printed: [/Getter.*Proxy.*Circular/], noted: [] },
  },
  {
    id: "javascript/own-error-class",
    behaviour: "An error of a script's own class has its name, and the line that made it.",
    run: { javascript: `class Dry extends Error { name = "Dry" }\nthrow new Dry("no water")` },
    expect: { error: { message: "Dry: no water", line: 2 } },
  },
  {
    id: "javascript/line-past-finally",
    behaviour: "A thrown value keeps its line when it passes through a finally block.",
    run: { javascript: `try {\nthrow "oops"\n} finally {\nadd(1, 2)\n}` },
    expect: { error: { message: "oops", line: 2 } },
  },
  {
    id: "javascript/require-cycle",
    behaviour: "In a cycle, a module gets the other's exports as far as they are made.",
    given: {
      modules: {
        a: { javascript: `exports.early = 1; exports.seen = require("b").seen; exports.late = 2` },
        b: { javascript: `exports.seen = Object.keys(require("a"))` },
      },
    },
    run: { javascript: `return require("a").seen` },
    expect: { values: [["early"]] },
  },
  {
    id: "javascript/require-side-by-side",
    behaviour:
      "A module that is asked for twice while it loads is run once, and both get all of it.",
    given: { modules: { slow: { javascript: `note("loading"); exports.size = await later(7)` } } },
    run: {
      javascript: `return (await Promise.all([require("slow"), require("slow")])).map((m) => m.size)`,
    },
    expect: { values: [7, 7], noted: ["resolve slow", "loading"] },
  },
];
