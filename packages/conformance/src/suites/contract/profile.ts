import type { Scenario } from "../../scenario/scenario.js";
import { between, containing, Matcher, matches, not } from "../../verify.js";
import { turns } from "./common.js";

const options = { profile: true };

const twoLoops = {
  lua: "for i = 1, 1000 do end\nfor i = 1, 9000 do end",
  javascript: `${turns(1_000)}\n${turns(9_000)}`,
};

function ledBy(line: object): Matcher {
  return new Matcher(
    `a list that starts with ${JSON.stringify(line)}`,
    (lines) => Array.isArray(lines) && matches(lines[0], line),
  );
}

export const profile: Scenario[] = [
  {
    id: "profile/lines",
    behaviour: "The profile says which lines spent the instructions, the largest share first.",
    options,
    run: twoLoops,
    expect: { profile: { lines: ledBy({ file: "script", line: 2 }) } },
    expectIn: {
      lua: {
        profile: {
          lines: [
            { file: "script", line: 2, instructions: between(9_000, 9_010) },
            { file: "script", line: 1, instructions: between(1_000, 1_010) },
          ],
        },
      },
      javascript: {
        profile: {
          lines: [
            { file: "script", line: 2, instructions: between(81_000, 81_020) },
            { file: "script", line: 1, instructions: between(9_000, 9_020) },
          ],
        },
      },
    },
  },
  {
    id: "profile/only-on-request",
    behaviour: "Only a unit that asks has a profile, and asking does not change its count.",
    steps: [
      { run: twoLoops, expect: { profile: undefined } },
      { run: twoLoops, options, comparedToFirst: "same instructions" },
      { run: twoLoops, comparedToFirst: "same instructions", expect: { profile: undefined } },
    ],
  },
  {
    id: "profile/of-a-stop",
    behaviour: "A stopped unit has a profile that points at the loop.",
    given: { limits: { instructions: 20_000 } },
    options,
    run: { lua: "local a\nwhile true do end", javascript: "let a;\nwhile (true);" },
    expect: { limit: "instructions", profile: { lines: ledBy({ line: 2 }) } },
  },
  {
    id: "profile/modules",
    behaviour: "Work in a module is charged to the module's file.",
    given: {
      modules: {
        heavy: { lua: "local a\nfor i = 1, 9000 do end", javascript: `let a;\n${turns(9_000)}` },
      },
    },
    options,
    run: { lua: `require("heavy")`, javascript: `require("heavy")` },
    expect: { profile: { lines: ledBy({ file: "lib/heavy", line: 2 }) } },
  },
  {
    id: "profile/earlier-coroutine",
    behaviour: "Work in a coroutine is charged to its lines, even if an earlier unit made it.",
    steps: [
      {
        run: {
          lua: "job = coroutine.wrap(function() coroutine.yield()\nfor i = 1, 9000 do end\nend) job()",
          javascript: `job = (function* () { yield;\n${turns(9_000)}\n})(); job.next()`,
        },
      },
      {
        run: { lua: "job()", javascript: "job.next()" },
        options,
        expect: { profile: { lines: ledBy({ line: 2 }) } },
      },
    ],
  },
  {
    id: "profile/callback",
    behaviour: "A callback can be profiled, across its waits.",
    steps: [
      {
        run: {
          lua: "return function() later()\nfor i = 1, 9000 do end\nend",
          javascript: `return async () => { await later();\n${turns(9_000)}\n}`,
        },
        keep: ["f"],
      },
      { call: "f", options, expect: { profile: { lines: ledBy({ file: "script", line: 2 }) } } },
    ],
  },
  {
    id: "profile/hides-the-prelude",
    behaviour: "A profile shows no line of the host's prelude.",
    given: {
      prelude: {
        lua: "function work() for i = 1, 9000 do end end",
        javascript: `function work() { ${turns(9_000)} }`,
      },
    },
    options,
    run: { lua: "work()", javascript: "work()" },
    expect: { profile: { lines: not(containing({ file: "[host]" })) } },
  },
  {
    id: "profile/host-functions",
    behaviour:
      "The profile says which host functions took the time, and how often each was called.",
    options,
    run: {
      lua: "later(nil, 30) later(nil, 30)",
      javascript: "await later(null, 30); await later(null, 30)",
    },
    expect: {
      profile: { hostFunctions: [{ name: "later", calls: 2, elapsedMs: between(50, Infinity) }] },
    },
  },
];
