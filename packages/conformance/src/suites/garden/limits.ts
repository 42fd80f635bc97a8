import type { OutputLevel, OutputLine } from "@tidelock/core";
import { between } from "../../verify.js";
import type { GardenCase } from "./case.js";

const marker = { truncated: true } as const;
const lines = (count: number, level: (line: number) => OutputLevel = () => "info"): OutputLine[] =>
  Array.from({ length: count }, (_, i) => ({
    level: level(i + 1),
    text: `line ${i + 1}`,
    truncated: undefined,
  }));

export const limitCases: readonly GardenCase[] = [
  {
    id: "sandbox/fresh-state",
    behaviour: "Each run has a fresh VM: no global and no change to the API outlives a run.",
    earlier: {
      lua: `leftover = 1; garden.find.all = nil; output.print = nil`,
      javascript: "leftover = 1; delete garden.find.all; delete output.print",
    },
    script: {
      lua: `output.print("here"); return leftover == nil, #garden.find.all()`,
      javascript: `output.print("here"); return [!("leftover" in globalThis), garden.find.all().length]`,
    },
    expect: { status: "ok", values: [true, 3], output: [{ text: "here" }] },
  },
  {
    id: "sandbox/no-system-libraries",
    behaviour: "A script has no os, io, require, package, loadfile or dofile.",
    script: {
      lua: `local found = ""
for _, name in ipairs({ "os", "io", "require", "package", "loadfile", "dofile" }) do
  if _G[name] ~= nil or load("return " .. name)() ~= nil then found = found .. name .. " " end
end
return found`,
      javascript: `const names = ["os", "std", "process", "require", "module", "fetch"];
return names.filter((name) => name in globalThis).join(" ");`,
    },
    expect: { status: "ok", values: [""] },
  },
  {
    id: "sandbox/no-way-out",
    behaviour: "Nothing outside the garden namespace reaches files, the network or the browser.",
    script: {
      lua: `local known = " _G _VERSION assert collectgarbage coroutine error garden getmetatable ipairs"
  .. " load math next output pairs pcall print rawequal rawget rawlen rawset select setmetatable"
  .. " string table tonumber tostring type utf8 warn xpcall "
local found = ""
for name in pairs(_G) do
  if not known:find(" " .. name .. " ", 1, true) then found = found .. name .. " " end
end
return found`,
      javascript: `const known = new RegExp("^(garden|output|console|globalThis|undefined|NaN|Infinity|eval|" +
  "is(NaN|Finite)|parse(Int|Float)|(en|de)codeURI(Component)?|(un)?escape|Object|Function|" +
  "Boolean|Number|BigInt|String|Symbol|Date|RegExp|JSON|Math|Reflect|Proxy|Promise|Iterator|" +
  "(Weak)?(Map|Set)|WeakRef|FinalizationRegistry|DataView|.*(Error|Array|ArrayBuffer))$");
return Object.getOwnPropertyNames(globalThis).filter((name) => !known.test(name)).join(" ");`,
    },
    expect: { status: "ok", values: [""] },
  },
  {
    id: "instructions/budget-error",
    behaviour: "A run ends with a budget error once it passes 1,000,000 instructions.",
    script: { lua: `while true do end`, javascript: "while (true);" },
    expectLimits: { instructions: 1_000_000 },
    expect: {
      status: "limit",
      limit: "instructions",
      error: { message: /instructions/ },
      usage: { instructions: between(1_000_000, 1_000_001) },
    },
  },
  {
    id: "instructions/ends-at-once",
    behaviour:
      "The budget error ends the run at once: it cannot be caught, and nothing follows it.",
    script: {
      lua: `pcall(function() while true do end end)
output.print("still running")
garden.entities.remove("oak")`,
      javascript: `try { while (true); } catch {}
output.print("still running");
garden.entities.remove("oak");`,
    },
    expect: { status: "limit", limit: "instructions", output: [] },
  },
  {
    id: "instructions/per-run",
    behaviour: "Each run has the whole budget, whatever the last one used.",
    earlier: { lua: `for _ = 1, 900000 do end`, javascript: "for (let i = 0; i < 100000; i++);" },
    script: { lua: `for _ = 1, 900000 do end`, javascript: "for (let i = 0; i < 100000; i++);" },
    expect: { status: "ok", usage: { instructions: between(500_000, 1_000_000) } },
  },
  {
    id: "time/timeout-error",
    behaviour: "A run ends with a timeout error after 15 seconds (shortened here), budget or not.",
    script: {
      lua: `pcall(function() while true do end end) output.print("still running")`,
      javascript: `try { while (true); } catch {} output.print("still running")`,
    },
    limits: { timeMs: 50, instructions: Infinity },
    expectLimits: { timeMs: 15_000 },
    expect: {
      status: "limit",
      limit: "time",
      error: { message: /50 ms/ },
      output: [],
      usage: { elapsedMs: between(50, Infinity) },
    },
  },
  {
    id: "time/includes-api-calls",
    behaviour: "Time in API calls counts, so a loop of calls can time out well within its budget.",
    script: {
      lua: `for _ = 1, 10000 do garden.find.byType("plant") end`,
      javascript: `for (let i = 0; i < 10000; i++) garden.find.byType("plant")`,
    },
    limits: { timeMs: 100 },
    listingMs: 20,
    expect: {
      status: "limit",
      limit: "time",
      usage: { instructions: between(0, 10_000) },
      counters: { reads: between(0, 5) },
    },
  },
  {
    id: "output/thousand-lines",
    behaviour: "1,000 lines of output are all kept, with no marker.",
    script: {
      lua: `for i = 1, 1000 do output.print("line " .. i) end`,
      javascript: `for (let i = 1; i <= 1000; i++) output.print("line " + i)`,
    },
    expectLimits: { outputLines: 1_000 },
    expect: { status: "ok", output: lines(1_000) },
  },
  {
    id: "output/truncated",
    behaviour: "Later lines are dropped without an error, one marker follows, and the run goes on.",
    script: {
      lua: `for i = 1, 1500 do output.print("line " .. i) end return "finished"`,
      javascript: `for (let i = 1; i <= 1500; i++) output.print("line " + i); return "finished"`,
    },
    expect: { status: "ok", values: ["finished"], output: [...lines(1_000), marker] },
  },
  {
    id: "output/shared-with-warnings",
    behaviour: "output.print and output.warn share the 1,000 lines.",
    script: {
      lua: `for i = 1, 1200, 2 do output.print("line " .. i) output.warn("line " .. i + 1) end`,
      javascript: `for (let i = 1; i <= 1200; i += 2) { output.print("line", i); output.warn("line", i + 1) }`,
    },
    expect: {
      status: "ok",
      output: [...lines(1_000, (line) => (line % 2 ? "info" : "warn")), marker],
    },
  },
  {
    id: "output/per-run",
    behaviour: "Each run starts with an empty output buffer.",
    earlier: {
      lua: `for i = 1, 1500 do output.print(i) end`,
      javascript: "for (let i = 1; i <= 1500; i++) output.print(i)",
    },
    script: { lua: `output.print("line 1")`, javascript: `output.print("line 1")` },
    expect: { status: "ok", output: lines(1) },
  },
  {
    id: "budget/counters",
    behaviour: "garden.debug.budget() gives the reads, mutations and creations of this run so far.",
    earlier: {
      lua: `garden.find.all() garden.entities.moveBy("rose", { x = 1 })`,
      javascript: `garden.find.all(); garden.entities.moveBy("rose", { x: 1 })`,
    },
    script: {
      lua: `local start = garden.debug.budget()
for _ = 1, 3 do garden.find.all() end
for _ = 1, 2 do garden.entities.moveBy("oak", { x = 1 }) end
garden.plants.place({ species = "Box", x = 0, y = 0 })
return start, garden.debug.budget()`,
      javascript: `const start = garden.debug.budget();
for (let i = 0; i < 3; i++) garden.find.all();
for (let i = 0; i < 2; i++) garden.entities.moveBy("oak", { x: 1 });
garden.plants.place({ species: "Box", x: 0, y: 0 });
return [start, garden.debug.budget()];`,
    },
    expect: {
      status: "ok",
      values: [
        { reads: 0, mutations: 0, creations: 0 },
        { reads: 3, mutations: 2, creations: 1 },
      ],
    },
    expectEntities: [{ x: 3 }, { x: 8 }, {}, { species: "Box" }],
  },
  {
    id: "budget/elapsed",
    behaviour: "Its elapsedMs is the run's time so far, API calls included.",
    script: {
      lua: `local start = garden.debug.budget().elapsedMs
garden.find.all()
return math.ceil(garden.debug.budget().elapsedMs - start)`,
      javascript: `const start = garden.debug.budget().elapsedMs;
garden.find.all();
return Math.ceil(garden.debug.budget().elapsedMs - start);`,
    },
    listingMs: 30,
    expect: { status: "ok", values: [between(30, 15_000)] },
  },
  {
    id: "budget/untracked",
    behaviour: "garden.debug.budget() gives nothing outside a tracked run.",
    script: {
      lua: `return garden.debug.budget() == nil`,
      javascript: "return garden.debug.budget() === undefined",
    },
    tracked: false,
    expect: { status: "ok", values: [true] },
  },
];
