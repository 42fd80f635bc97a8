import type { Scenario } from "../../scenario/scenario.js";
import { exactly } from "../../verify.js";

const marker = { truncated: true } as const;

export const output: Scenario[] = [
  {
    id: "output/lines",
    behaviour: "Each print is one line of output at level info, in order.",
    run: {
      lua: `print("one") print("two\\nthree") print()`,
      javascript: `console.log("one"); console.log("two\\nthree"); console.log()`,
    },
    expect: {
      output: exactly(["one", "two\nthree", ""].map((text) => ({ level: "info", text }))),
    },
  },
  {
    id: "output/formatting",
    behaviour: "Printing formats its arguments in the language's own way.",
    run: {
      lua: `print(1, 2.5, "a", nil, true, setmetatable({}, { __tostring = function() return "T" end }))`,
      javascript: `console.log(1, 2.5, "a", undefined, true, { list: [1n, "b"] }, new Map([[1, null]]))`,
    },
    expectIn: {
      lua: { printed: ["1\t2.5\ta\tnil\ttrue\tT"] },
      javascript: {
        printed: [`1 2.5 a undefined true { list: [ 1n, "b" ] } Map(1) { 1 => null }`],
      },
    },
  },
  {
    id: "output/failing-tostring",
    behaviour: "An error in a __tostring that print calls is the script's to catch.",
    run: {
      lua: `return pcall(print, setmetatable({}, { __tostring = function() error("no text", 0) end }))`,
    },
    expect: { values: [false, "no text"], printed: [] },
  },
  {
    id: "output/print-within-print",
    behaviour: "A print inside a __tostring does not mix with the line that is being made.",
    run: {
      lua: `print("a", setmetatable({}, { __tostring = function() print("inner") return "b" end }))`,
    },
    expect: { printed: ["inner", "a\tb"] },
  },
  {
    id: "output/levels",
    behaviour: "A host's printers and host functions write to the same output, at their levels.",
    run: {
      lua: `log.debug("a") log.warn("b") say("c") log.error("d")`,
      javascript: `log.debug("a"); log.warn("b"); say("c"); log.error("d")`,
    },
    expect: {
      printed: ["a", "b", "c", "d"],
      output: [{ level: "debug" }, { level: "warn" }, { level: "info" }, { level: "error" }],
    },
  },
  {
    id: "output/warn",
    behaviour: "Lua's warn writes a line at level warn and ignores control messages.",
    run: { lua: `warn("@on") warn("low ", "water")` },
    expect: { output: [{ level: "warn", text: "low water" }] },
  },
  {
    id: "output/bytes",
    behaviour: "A line that is not UTF-8 comes with its exact bytes.",
    run: { lua: `print("caf\\xE9")` },
    expect: { output: [{ text: "caf\uFFFD", bytes: Uint8Array.of(0x63, 0x61, 0x66, 0xe9) }] },
  },
  {
    id: "output/line-limit",
    behaviour: "Lines past the limit are dropped for one marker, and the run goes on.",
    required: true,
    given: { limits: { outputLines: 2 } },
    run: {
      lua: `for i = 1, 100 do print(i) end return "done"`,
      javascript: `for (let i = 1; i <= 100; i++) console.log(i); return "done"`,
    },
    expect: { values: ["done"], output: [{ text: "1" }, { text: "2" }, marker] },
  },
  {
    id: "output/byte-limit",
    behaviour: "Bytes past the limit are dropped for one marker, and the run goes on.",
    required: true,
    given: { limits: { outputBytes: 10 } },
    run: {
      lua: `print("123456") print("789abc") print("d") return "done"`,
      javascript: `console.log("123456"); console.log("789abc"); console.log("d"); return "done"`,
    },
    expect: { values: ["done"], output: [{ text: "123456" }, { text: "789a" }, marker] },
  },
  {
    id: "output/exactly-full",
    behaviour: "Output that just fits both limits has no marker.",
    given: { limits: { outputLines: 2, outputBytes: 6 } },
    run: { lua: `print("abc") print("def")`, javascript: `console.log("abc"); console.log("def")` },
    expect: { printed: ["abc", "def"] },
  },
  {
    id: "output/cut-between-characters",
    behaviour: "A line is never cut in the middle of a character.",
    given: { limits: { outputBytes: 6 } },
    run: { lua: `print("🌱🌱🌱")`, javascript: `console.log("🌱🌱🌱")` },
    expect: { output: [{ text: "🌱", bytes: undefined }, marker] },
  },
  {
    id: "output/none-allowed",
    behaviour: "With a limit of no lines, printing leaves only the marker.",
    given: { limits: { outputLines: 0 } },
    run: { lua: `print("a") print("b")`, javascript: `console.log("a"); console.log("b")` },
    expect: { output: [marker] },
  },
  {
    id: "output/shared-limit",
    behaviour: "Printers and host functions draw on the same limit as print.",
    given: { limits: { outputLines: 2 } },
    run: {
      lua: `say("a") log.warn("b") print("c") say("d")`,
      javascript: `say("a"); log.warn("b"); console.log("c"); say("d")`,
    },
    expect: { output: [{ text: "a" }, { text: "b" }, marker] },
  },
  {
    id: "output/per-unit",
    behaviour: "Each unit has its own output and a new allowance.",
    given: { limits: { outputLines: 1 } },
    steps: [
      {
        run: {
          lua: `say_it = print print("a") print("b")`,
          javascript: `sayIt = console.log; console.log("a"); console.log("b")`,
        },
        expect: { output: [{ text: "a" }, marker] },
      },
      { run: { lua: `say_it("c")`, javascript: `sayIt("c")` }, expect: { printed: ["c"] } },
    ],
  },
  {
    id: "output/streamed",
    behaviour: "onOutput gets each line as it is printed, not at the end.",
    run: {
      lua: `print("one") note("between") print("two")`,
      javascript: `console.log("one"); note("between"); console.log("two")`,
    },
    notesOutput: true,
    expect: { noted: ["one", "between", "two"], printed: ["one", "two"] },
  },
  {
    id: "output/kept-on-error",
    behaviour: "A script that fails keeps what it printed.",
    run: {
      lua: `print("before") error("oops")`,
      javascript: `console.log("before"); throw new Error("oops")`,
    },
    expect: { status: "error", printed: ["before"] },
  },
];
