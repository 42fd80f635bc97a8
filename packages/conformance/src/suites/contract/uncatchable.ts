import type { Limits } from "@tidelock/core";
import type { Needs, PerLanguage } from "../../case.js";
import type { Scenario } from "../../scenario/scenario.js";
import { collector, KiB, lua54, MiB, shortTime } from "./common.js";

/** A way to get stopped: statements that never finish. */
interface Cause {
  readonly id: string;
  readonly limit: string;
  readonly limits?: Partial<Limits>;
  readonly code: PerLanguage;
}

/** A way to try to go on after `doomed()` has been stopped. Setting `ran` shows that it worked. */
interface Catcher {
  readonly id: string;
  readonly name: string;
  readonly needs?: Needs;
  /** The script cannot wait for the host there. */
  readonly cannotWait?: true;
  readonly code: PerLanguage;
}

const causes: Cause[] = [
  {
    id: "instructions",
    limit: "instructions",
    limits: { instructions: 5_000 },
    code: { lua: "while true do end", javascript: "while (true);" },
  },
  {
    id: "time",
    limit: "time",
    limits: shortTime,
    code: { lua: "while true do end", javascript: "while (true);" },
  },
  {
    id: "time-in-pattern",
    limit: "time",
    limits: shortTime,
    code: {
      lua: `string.find(("a"):rep(60), ("a*"):rep(30) .. "b")`,
      javascript: `/(a*)*b/.test("a".repeat(60))`,
    },
  },
  {
    id: "time-in-wait",
    limit: "time",
    limits: shortTime,
    code: { lua: "never()", javascript: "return never()" },
  },
  {
    id: "memory",
    limit: "memory",
    limits: { memoryBytes: 2 * MiB },
    code: {
      lua: "local chain while true do chain = { chain } end",
      javascript: "for (let chain; ; ) chain = [chain]",
    },
  },
  {
    id: "string",
    limit: "string",
    limits: { stringBytes: 10 * KiB },
    code: {
      lua: `local text = "x" while true do text = text .. text end`,
      javascript: `for (let text = "x"; ; ) text += text`,
    },
  },
  { id: "capability", limit: "capability", code: { lua: "secret()", javascript: "secret()" } },
  {
    id: "quota",
    limit: "posts",
    code: { lua: `while true do post("again") end`, javascript: `while (true) post("again")` },
  },
  { id: "abort", limit: "aborted", code: { lua: "abort()", javascript: "abort()" } },
];

const catchers: Catcher[] = [
  {
    id: "plain",
    name: "the next statement",
    code: { lua: "doomed() ran = true", javascript: "await doomed(); ran = true" },
  },
  {
    id: "protected-call",
    name: "a protected call",
    code: {
      lua: "pcall(doomed) ran = true",
      javascript: "try { await doomed() } catch {} ran = true",
    },
  },
  {
    id: "xpcall",
    name: "an xpcall message handler",
    code: { lua: "xpcall(doomed, function() ran = true end) ran = true" },
  },
  {
    id: "resume",
    name: "coroutine.resume",
    code: { lua: "coroutine.resume(coroutine.create(doomed)) ran = true" },
  },
  {
    id: "pcall-in-coroutine",
    name: "pcall inside a coroutine",
    code: { lua: "pcall(coroutine.wrap(function() pcall(doomed) ran = true end)) ran = true" },
  },
  {
    id: "load",
    name: "load, whose reader is stopped",
    cannotWait: true,
    code: { lua: "load(doomed) ran = true" },
  },
  {
    id: "close",
    name: "a __close handler",
    needs: lua54,
    code: {
      lua: "local guard <close> = setmetatable({}, { __close = function() ran = true end }) doomed()",
    },
  },
  {
    id: "finalizer",
    name: "the collector, whose finalizer is stopped",
    needs: collector,
    cannotWait: true,
    code: {
      lua: "(function() setmetatable({}, { __gc = doomed }) end)() collectgarbage() ran = true",
    },
  },
  {
    id: "finally",
    name: "a finally block",
    code: { javascript: "try { await doomed() } finally { ran = true }" },
  },
  {
    id: "executor",
    name: "a promise's executor",
    cannotWait: true,
    code: { javascript: "new Promise(doomed); ran = true" },
  },
  {
    id: "async-function",
    name: "an async function",
    cannotWait: true,
    code: { javascript: "(async () => doomed())(); ran = true" },
  },
  {
    id: "rejection-handler",
    name: "a promise's rejection handler",
    code: { javascript: "Promise.resolve().then(doomed).catch(() => (ran = true))" },
  },
  {
    id: "queued-job",
    name: "a job that is already queued",
    cannotWait: true,
    code: { javascript: "Promise.resolve().then(() => (ran = true)); doomed()" },
  },
  {
    id: "iterator-return",
    name: "the closing of an iterator",
    code: {
      javascript:
        "const steps = { next: () => ({}), return() { ran = true } };\nfor (const _ of Iterator.from(steps)) await doomed()",
    },
  },
];

const defineDoomed: PerLanguage<(code: string) => string> = {
  lua: (code) => `kept = { 42 }\nfunction doomed() ${code} end`,
  javascript: (code) => `kept = [42];\nfunction doomed() { ${code} }`,
};

const inspect: PerLanguage = {
  lua: `return ran, kept[1], select(2, pcall(error, "errors are caught again", 0))`,
  javascript: `try { throw "errors are caught again" } catch (text) { return [globalThis.ran, kept[0], text] }`,
};

function combine(cause: Cause, catcher: Catcher): Scenario {
  const setUp = Object.entries(cause.code).map(([language, code]) => [
    language,
    defineDoomed[language]?.(code!),
  ]);
  return {
    id: `stops/${cause.id}/${catcher.id}`,
    behaviour:
      `A stop by ${cause.id.replaceAll("-", " ")} goes past ${catcher.name}; ` +
      "no more of the script runs, and the sandbox keeps its globals.",
    needs: catcher.needs,
    steps: [
      { run: Object.fromEntries(setUp) },
      { run: catcher.code, options: { limits: cause.limits }, expect: { limit: cause.limit } },
      { run: inspect, expect: { values: [undefined, 42, "errors are caught again"] } },
    ],
  };
}

/** Every cause of a stop against every way to catch one. */
export const uncatchable: Scenario[] = causes.flatMap((cause) =>
  catchers
    .filter((catcher) => !(catcher.cannotWait && cause.id === "time-in-wait"))
    .map((catcher) => combine(cause, catcher)),
);
