import type { Scenario, Script } from "../../scenario/scenario.js";

const given = { limits: { stringBytes: 10_000 } };
const half = `local half = ("x"):rep(6000) `;
const jsHalf = `const half = "x".repeat(6000); `;

function tooLong(id: string, how: string, run: Script): Scenario {
  const behaviour = `The string limit holds for a string made by ${how}.`;
  return { id: `string/${id}`, behaviour, given, run, expect: { limit: "string" } };
}

export const strings: Scenario[] = [
  {
    ...tooLong("concatenation", "concatenation", {
      lua: `${half}\nlocal whole = half .. half`,
      javascript: `${jsHalf}\nconst whole = half + half`,
    }),
    required: true,
    expect: { limit: "string", error: { message: /10000 bytes/, line: 2 } },
  },
  tooLong("repeat", "repetition", {
    lua: `return #("x"):rep(20000)`,
    javascript: `return "x".repeat(20000).length`,
  }),
  tooLong("separator", "the separator of string.rep", { lua: `return #(""):rep(20000, ",")` }),
  tooLong("join", "joining a list", {
    lua: `${half}return #table.concat({ half, half })`,
    javascript: `${jsHalf}return [half, half].join("").length`,
  }),
  tooLong("format", "formatting", {
    lua: `${half}return #("%s%s"):format(half, half)`,
    javascript: "const half = 'x'.repeat(6000); return `${half}${half}`.length",
  }),
  tooLong("quote", "quoting", {
    lua: `return #("%q"):format(("\\n"):rep(6000))`,
    javascript: `return JSON.stringify("\\n".repeat(6000)).length`,
  }),
  tooLong("replace", "replacement", {
    lua: `${half}return #half:gsub(".", "%0%0")`,
    javascript: `${jsHalf}return half.replace(/./g, "$&$&").length`,
  }),
  tooLong("pack", "padding", {
    lua: `return #string.pack("c20000", "")`,
    javascript: `return "".padEnd(20000).length`,
  }),
  tooLong("code-points", "encoding code points", {
    lua: "local codes = {} for i = 1, 4000 do codes[i] = 0x1F331 end return #utf8.char(table.unpack(codes))",
    javascript: "return String.fromCodePoint(...Array(4000).fill(0x1f331)).length",
  }),
  tooLong("literal", "a literal in the source", {
    lua: `return #"${"x".repeat(20_000)}"`,
    javascript: `return "${"x".repeat(20_000)}".length`,
  }),
  tooLong("error-position", "putting a position in front of an error", {
    lua: `pcall(function() error(("x"):rep(9999)) end)`,
  }),
  {
    ...tooLong("host-result", "a host function", { lua: "input()", javascript: "input()" }),
    input: "x".repeat(20_000),
  },
  {
    ...tooLong("host-key", "the host, as a key deep in a value", {
      lua: "inputLater()",
      javascript: "await inputLater()",
    }),
    input: [{ ["x".repeat(20_000)]: true }],
  },
  {
    id: "string/host-argument",
    behaviour: "The string limit holds for an argument of a callback.",
    given,
    steps: [
      {
        run: {
          lua: "return function(text) return #text end",
          javascript: "return (text) => text.length",
        },
        keep: ["length"],
      },
      { call: "length", args: ["x".repeat(20_000)], expect: { limit: "string" } },
      { call: "length", args: ["abc"], expect: { values: [3] } },
    ],
  },
  {
    id: "string/exact-boundary",
    behaviour: "A string may be exactly as long as the limit, and not a byte longer.",
    given,
    steps: [
      {
        run: { lua: `return #("x"):rep(10000)`, javascript: `return "x".repeat(10000).length` },
        expect: { values: [10_000] },
      },
      {
        run: { lua: `return #("x"):rep(10001)`, javascript: `return "x".repeat(10001).length` },
        expect: { limit: "string" },
      },
    ],
  },
  {
    id: "string/built-up-to-the-limit",
    behaviour: "A buffer that grows in steps may reach the limit, whatever room it reserves.",
    given,
    run: {
      lua: `
        local parts = {}
        for i = 1, 1000 do parts[i] = "0123456789" end
        return #table.concat(parts), #(("x"):rep(5000):gsub(".", "%0%0"))`,
      javascript: `
        const parts = Array(1000).fill("0123456789");
        return [parts.join("").length, "x".repeat(5000).replace(/./g, "$&$&").length];`,
    },
    expect: { values: [10_000, 10_000] },
  },
  {
    id: "string/only-strings",
    behaviour: "The string limit bounds neither a list nor the sum of many strings.",
    given,
    run: {
      lua: `local all = {} for i = 1, 20000 do all[i] = "item " .. i end return #all`,
      javascript: `const all = []; for (let i = 0; i < 20000; i++) all.push("item " + i); return all.length`,
    },
    expect: { values: [20_000] },
  },
  {
    id: "string/not-the-source",
    behaviour: "The string limit does not bound the script's own source.",
    given,
    run: { lua: `${" ".repeat(20_000)}return 1`, javascript: `${" ".repeat(20_000)}return 1` },
    expect: { values: [1] },
  },
];
