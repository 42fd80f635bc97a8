import type { Scenario } from "../../scenario/scenario.js";
import { between } from "../../verify.js";
import { collector, endlessLoop, lua54, turns } from "./common.js";

const mixedWork = {
  lua: `
    local words = {}
    for i = 1, 200 do words[i] = tostring(i * 7 % 13) end
    local total = 0
    for _, word in ipairs(words) do total = total + #word end
    return total`,
  javascript: `
        const words = [];
        for (let i = 1; i <= 200; i++) words.push(String((i * 7) % 13));
        let total = 0;
        for (const word of words) total += word.length;
        return total;`,
};

/** A turn of an empty `for` is one instruction, or nine; the rest of each script is under 100. */
const tenThousandTurns = {
  lua: { usage: { instructions: between(10_000, 10_100) } },
  javascript: { usage: { instructions: between(90_000, 90_100) } },
};

export const instructions: Scenario[] = [
  {
    id: "instructions/endless-loop",
    behaviour: "An endless loop is stopped by the instruction limit, and the result says where.",
    required: true,
    given: { limits: { instructions: 10_000 } },
    run: {
      lua: "local n = 0\nwhile true do n = n + 1 end",
      javascript: "let n = 0;\nwhile (true) n++;",
    },
    expect: {
      limit: "instructions",
      values: [],
      error: { message: /10000 instructions/, file: "script", line: 2 },
    },
    expectIn: {
      lua: { usage: { instructions: between(10_000, 10_001) } },
      javascript: { usage: { instructions: 10_000 } },
    },
  },
  {
    id: "instructions/on-by-default",
    behaviour: "The instruction limit holds when the host sets none.",
    given: { limits: { timeMs: Infinity } },
    run: endlessLoop,
    expect: { limit: "instructions", error: { message: /10000000 instructions/ } },
  },
  {
    id: "instructions/lifted",
    behaviour: "With Infinity a script runs past the runtime's limit, and is still counted.",
    given: { limits: { instructions: 100 } },
    options: { limits: { instructions: Infinity } },
    run: { lua: "for i = 1, 10000 do end", javascript: turns(10_000) },
    expect: { usage: { instructions: between(101, Infinity) } },
    expectIn: tenThousandTurns,
  },
  {
    id: "instructions/past-32-bits",
    behaviour: "A limit that does not fit in 32 bits does not wrap around to a small one.",
    given: { limits: { instructions: 2 ** 32 + 5 } },
    run: { lua: "for i = 1, 10000 do end", javascript: turns(10_000) },
    expectIn: tenThousandTurns,
  },
  {
    id: "instructions/short-script",
    behaviour: "A script of a few instructions is counted as a few, not rounded to a batch.",
    run: { lua: "return 1", javascript: "return 1" },
    expect: { values: [1] },
    expectIn: {
      lua: { usage: { instructions: between(2, 3) } },
      javascript: { usage: { instructions: between(2, 3) } },
    },
  },
  {
    id: "instructions/repeatable",
    behaviour: "The same script costs the same in every state, fresh or used.",
    steps: [
      { in: "fresh", run: mixedWork, expect: { usage: { instructions: between(1, Infinity) } } },
      { in: "fresh", run: mixedWork, comparedToFirst: "same instructions" },
      { run: mixedWork, comparedToFirst: "same instructions" },
      { run: mixedWork, comparedToFirst: "same instructions" },
    ],
  },
  {
    id: "instructions/exact-boundary",
    behaviour: "A script finishes on exactly the instructions it needs, and not on one fewer.",
    steps: [
      { in: "fresh", run: mixedWork },
      { in: "fresh", run: mixedWork, spareInstructions: 0, comparedToFirst: "same values" },
      { in: "fresh", run: mixedWork, spareInstructions: -1, expect: { limit: "instructions" } },
    ],
  },
  {
    id: "instructions/in-coroutines",
    behaviour: "Instructions in coroutines count toward the unit.",
    run: {
      lua: `
        local job = coroutine.wrap(function()
          for i = 1, 5000 do end
          coroutine.yield()
          for i = 1, 5000 do end
        end)
        job() job()`,
      javascript: `
        function* job() {
          ${turns(5_000)}
          yield;
          ${turns(5_000)}
        }
        [...job()];`,
    },
    expectIn: tenThousandTurns,
  },
  {
    id: "instructions/in-short-coroutines",
    behaviour: "Coroutines that each run only a little are counted in full.",
    run: {
      lua: `
        local function job() for i = 1, 40 do end end
        for i = 1, 500 do coroutine.wrap(job)() end`,
      javascript: `
        async function job() { ${turns(4)} }
        for (let i = 0; i < 400; i++) job();`,
    },
    expect: { usage: { instructions: between(20_000, 30_000) } },
  },
  {
    id: "instructions/in-message-handler",
    behaviour: "Instructions in a handler of errors count toward the unit.",
    run: {
      lua: "xpcall(error, function() for i = 1, 10000 do end end)",
      javascript: `try { throw 1 } catch { ${turns(5_000)} } finally { ${turns(5_000)} }`,
    },
    expectIn: tenThousandTurns,
  },
  {
    id: "instructions/in-library-callback",
    behaviour: "Instructions in a function that the library calls count toward the unit.",
    run: {
      lua: `string.gsub("a", ".", function() for i = 1, 10000 do end end)`,
      javascript: `"a".replace(/./, () => { ${turns(10_000)} })`,
    },
    expectIn: tenThousandTurns,
  },
  {
    id: "instructions/in-loaded-code",
    behaviour: "Instructions in code that the script compiles count toward the unit.",
    run: { lua: `load("for i = 1, 10000 do end")()`, javascript: `eval("${turns(10_000)}")` },
    expectIn: tenThousandTurns,
  },
  {
    id: "instructions/in-finalizer",
    behaviour: "Instructions in a finalizer count toward the unit.",
    needs: collector,
    run: {
      lua: `
        local function litter() setmetatable({}, { __gc = function() for i = 1, 10000 do end end }) end
        litter()
        collectgarbage()`,
    },
    expectIn: tenThousandTurns,
  },
  {
    id: "instructions/in-close-handler",
    behaviour: "Instructions in a __close handler count toward the unit.",
    needs: lua54,
    run: {
      lua: "local guard <close> = setmetatable({}, { __close = function() for i = 1, 10000 do end end })",
    },
    expectIn: tenThousandTurns,
  },
  {
    id: "instructions/across-waits",
    behaviour: "Waiting for the host does not refill the budget.",
    given: { limits: { instructions: 20_000 } },
    run: {
      lua: "for turn = 1, 100 do for i = 1, 1000 do end soon() end",
      javascript: `for (let turn = 0; turn < 100; turn++) { ${turns(1_000)} await soon(); }`,
    },
    expect: { limit: "instructions" },
  },
  {
    id: "instructions/new-budget-per-unit",
    behaviour: "Each unit of a sandbox starts with a full budget and a count of zero.",
    given: { limits: { instructions: 15_000 } },
    steps: [
      { run: { lua: "for i = 1, 10000 do end", javascript: turns(1_200) } },
      {
        run: { lua: "for i = 1, 10000 do end", javascript: turns(1_200) },
        comparedToFirst: "same instructions",
      },
    ],
  },
  {
    id: "instructions/coroutine-of-earlier-unit",
    behaviour: "A coroutine from an earlier unit runs on the budget of the unit that resumes it.",
    steps: [
      {
        run: {
          lua: "job = coroutine.wrap(function() coroutine.yield() while true do end end) job()",
          javascript: "job = (function* () { yield; while (true); })(); job.next()",
        },
      },
      {
        run: { lua: "job()", javascript: "job.next()" },
        options: { limits: { instructions: 5_000 } },
        expect: { limit: "instructions", usage: { instructions: between(5_000, 5_001) } },
      },
    ],
  },
  {
    id: "instructions/read-in-mid-run",
    behaviour: "A host function reads the instructions and host calls that the unit has used.",
    run: {
      lua: `
        local before = usage()
        for i = 1, 10000 do end
        local after = usage()
        return after.instructions - before.instructions, after.hostCalls`,
      javascript: `
        const before = usage();
        ${turns(10_000)}
        const after = usage();
        return [after.instructions - before.instructions, after.hostCalls];`,
    },
    expect: { values: [between(10_000, 10_020), 2], usage: { hostCalls: 2 } },
    expectIn: { javascript: { values: [between(90_000, 90_030), 2] } },
  },
  {
    id: "instructions/overrides",
    behaviour: "A sandbox's limits override the runtime's, and one call's override both, once.",
    given: { limits: { instructions: 1_000 }, sandbox: { limits: { instructions: 2_000 } } },
    steps: [
      {
        run: endlessLoop,
        options: { limits: { instructions: 3_000 } },
        expect: { limit: "instructions", error: { message: /3000/ } },
      },
      { run: endlessLoop, expect: { limit: "instructions", error: { message: /2000/ } } },
      {
        in: "fresh",
        run: endlessLoop,
        expect: { limit: "instructions", error: { message: /1000/ } },
      },
    ],
  },
];
