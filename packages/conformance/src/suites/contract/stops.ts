import type { Limits } from "@tidelock/core";
import type { Scenario } from "../../scenario/scenario.js";
import { KiB, turns } from "./common.js";

const tight = { limits: { instructions: 5_000 } };

/** Work of many kinds, which leaves `ledger` valid wherever it is cut off. */
const busyWork = {
  lua: `
    ledger = ledger or {}
    local job = coroutine.wrap(function()
      for i = 1, math.huge do coroutine.yield(("%d,"):format(i):rep(i % 50 + 1)) end
    end)
    local pile = {}
    while true do
      local _, text = pcall(job)
      local parts = {}
      text:gsub("%d+", function(digits) parts[#parts + 1] = digits end)
      table.sort(parts, function(a, b) return a < b end)
      pile[#pile + 1] = { same(parts), load("return ...")(text), text:rep(20) }
      ledger[#ledger % 8 + 1] = table.concat(parts, ",") .. "," == text
    end`,
  javascript: `
        globalThis.ledger ??= [];
        const job = (function* () {
          for (let i = 1; ; i++) yield (i + ",").repeat((i % 50) + 1);
        })();
        const pile = new Map();
        while (true) {
          const text = await job.next().value;
          const parts = [];
          text.replace(/\\d+/g, (digits) => parts.push(digits));
          parts.sort((a, b) => a - b);
          pile.set(pile.size, [same(parts), eval(JSON.stringify(text)), text.repeat(20)]);
          ledger[pile.size % 8] = parts.join() + "," === text;
        }`,
};

const audit = {
  run: {
    lua: "for _, valid in ipairs(ledger or {}) do assert(valid) end return add(1, 2)",
    javascript: `if (globalThis.ledger?.includes(false)) throw new Error("unsound"); return add(1, 2)`,
  },
  expect: { values: [3] },
};

function sweep(limit: string, limitsAt: (step: number) => Partial<Limits>): Scenario {
  return {
    id: `stops/sweep-${limit}`,
    behaviour: `A sandbox stays sound wherever in a script the ${limit} limit falls.`,
    steps: Array.from({ length: 60 }, (_, step) => [
      { run: busyWork, options: { limits: limitsAt(step) }, expect: { limit } },
      audit,
    ]).flat(),
  };
}

export const stops: Scenario[] = [
  {
    id: "stops/first-reason-stands",
    behaviour: "A script that meets a second limit while stopping is reported under the first.",
    given: tight,
    run: {
      lua: "pcall(secret) while true do end",
      javascript: "try { secret() } catch {} while (true);",
    },
    expect: { limit: "capability" },
  },
  {
    id: "stops/cannot-be-forged",
    behaviour: "An error that reads like a stop is an ordinary error.",
    steps: [
      {
        run: {
          lua: `error("not enough memory", 0)`,
          javascript: `throw new InternalError("out of memory")`,
        },
        expect: { error: {} },
      },
      {
        run: {
          lua: `error("stopped after exceeding 5000 ms", 0)`,
          javascript: `throw new Error("stopped after exceeding 5000 ms")`,
        },
        expect: { error: {} },
      },
      {
        run: {
          lua: `return (pcall(error, "not enough memory", 0))`,
          javascript: `try { throw new InternalError("interrupted") } catch { return false }`,
        },
        expect: { values: [false] },
      },
    ],
  },
  {
    id: "stops/keeps-output-and-effects",
    behaviour: "What a script printed and changed before its stop stays.",
    given: tight,
    steps: [
      {
        run: {
          lua: `count = 7 print("started") while true do end`,
          javascript: `count = 7; console.log("started"); while (true);`,
        },
        expect: { limit: "instructions", printed: ["started"], stateLost: undefined },
      },
      {
        run: { lua: "return count", javascript: "return count" },
        expect: { values: [7], printed: [] },
      },
    ],
  },
  {
    id: "stops/spares-other-coroutines",
    behaviour: "A suspended coroutine that had no part in a stop can be resumed afterwards.",
    given: tight,
    steps: [
      {
        run: {
          lua: "count = coroutine.wrap(function() for i = 1, 9 do coroutine.yield(i) end end)",
          javascript: "count = (function* () { for (let i = 1; i <= 9; i++) yield i })()",
        },
      },
      {
        run: { lua: "count() while true do end", javascript: "count.next(); while (true);" },
        expect: { limit: "instructions" },
      },
      {
        run: { lua: "return count()", javascript: "return count.next().value" },
        expect: { values: [2] },
      },
    ],
  },
  {
    id: "stops/stopped-coroutine-is-dead",
    behaviour: "A later unit cannot resume a coroutine that was stopped, running or waiting.",
    steps: [
      {
        run: {
          lua: "a = coroutine.create(function() for i = 1, 1e4 do end ran = 1 end) coroutine.resume(a)",
          javascript: `a = (function* () { ${turns(10_000)} ran = 1 })(); a.next()`,
        },
        options: tight,
        expect: { limit: "instructions" },
      },
      {
        run: {
          lua: "b = coroutine.create(function() never() ran = 2 end) coroutine.resume(b)",
          javascript: "b = (async () => { await never(); ran = 2 })(); await b",
        },
        abort: { afterMs: 1 },
        expect: { limit: "aborted" },
      },
      {
        run: {
          lua: "return (coroutine.resume(a)), (coroutine.resume(b)), ran",
          javascript:
            "return [!a.next().done, await Promise.race([b, later(false)]), globalThis.ran]",
        },
        expect: { values: [false, false, undefined] },
      },
    ],
  },
  {
    id: "stops/repeated",
    behaviour: "Hundreds of stops deep inside library calls use up nothing in a sandbox.",
    given: { limits: { instructions: 500 } },
    steps: [
      ...Array.from({ length: 250 }, () => ({
        run: {
          lua: `pcall(string.gsub, "a", ".", function() while true do end end)`,
          javascript: `try { "a".replace(/./, () => { while (true); }) } catch {}`,
        },
        expect: { limit: "instructions" },
      })),
      {
        run: {
          lua: `return (("ab"):gsub(".", string.upper))`,
          javascript: `return "ab".replace(/./g, (c) => c.toUpperCase())`,
        },
        expect: { values: ["AB"] },
      },
    ],
  },
  {
    id: "stops/tiny-memory",
    behaviour: "A memory limit below the size of an empty state ends the unit cleanly.",
    steps: [
      {
        run: {
          lua: "local t = {} for i = 1, 10000 do t[i] = {} end",
          javascript: "const all = []; for (let i = 0; i < 10000; i++) all.push({})",
        },
        options: { limits: { memoryBytes: 1 } },
        expect: { limit: "memory" },
      },
      { run: { lua: "return add(1, 2)", javascript: "return add(1, 2)" }, expect: { values: [3] } },
    ],
  },
  sweep("instructions", (step) => ({ instructions: 1 + 3 * step })),
  sweep("memory", (step) => ({ memoryBytes: 256 * KiB + 997 * step })),
];
