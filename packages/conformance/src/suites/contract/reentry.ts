import type { Scenario } from "../../scenario/scenario.js";
import { between } from "../../verify.js";
import { MiB } from "./common.js";

/** Host functions that use the runtime while their own unit is in mid-run. */
export const reentry: Scenario[] = [
  {
    id: "reentry/inner-run",
    behaviour: "A host function can run another script, which shares nothing with its caller.",
    run: {
      lua: `mine = 1 print("outer") return runInner("print(0) return mine or 7"), mine`,
      javascript: `
        var mine = 1; console.log("outer")
        return [await runInner("console.log(0); return globalThis.mine ?? 7"), mine]`,
    },
    expect: { values: [{ status: "ok", values: [7] }, 1], printed: ["outer"] },
  },
  {
    id: "reentry/inner-stop",
    behaviour: "An inner script's stop neither stops its caller nor spends the caller's budget.",
    given: { limits: { instructions: 50_000 } },
    run: {
      lua: `return runInner("while true do end").limit, (pcall(error))`,
      javascript: `return [(await runInner("for (;;);")).limit, false]`,
    },
    expect: { values: ["instructions", false], usage: { instructions: between(1, 1_000) } },
  },
  {
    id: "reentry/outer-limits-stay",
    behaviour: "After an inner run with wider limits, the caller's own are in force.",
    options: { limits: { memoryBytes: 4 * MiB } },
    run: {
      lua: `runInner("") local all = {} for i = 1, 400 do all[i] = ("x"):rep(100000) .. i end`,
      javascript: `
        runInner("")
        const all = []
        for (let i = 0; i < 400; i++) all.push(new Uint8Array(100000))`,
    },
    expect: { limit: "memory" },
  },
  {
    id: "reentry/call-is-queued",
    behaviour: "A call that a host function makes into its own sandbox runs after the unit.",
    steps: [
      {
        run: {
          lua: `callSoon(function() note("callback") end) later() note("unit")`,
          javascript: `callSoon(() => note("callback")); await later(); note("unit")`,
        },
      },
      { run: { lua: "", javascript: "" }, expect: { noted: ["unit", "callback"] } },
    ],
  },
  {
    id: "reentry/dispose",
    behaviour: "A host function can dispose of its own sandbox, which aborts the unit.",
    steps: [
      {
        run: {
          lua: "pcall(disposeOwn) while true do end",
          javascript: "try { disposeOwn() } catch {} for (;;);",
        },
        expect: { limit: "aborted" },
      },
      { in: "fresh", run: { lua: "return 1", javascript: "return 1" }, expect: { values: [1] } },
    ],
  },
  {
    id: "reentry/release-while-running",
    behaviour: "A callback that is released while it runs goes on to its end.",
    steps: [
      {
        run: {
          lua: `local function once() release(once) later() return "done" end return once`,
          javascript: `return async function once() { release(once); await later(); return "done" }`,
        },
        keep: ["once"],
      },
      { call: "once", expect: { values: ["done"] } },
      { call: "once", expect: { code: "INVALID_FUNCTION" } },
    ],
  },
];
