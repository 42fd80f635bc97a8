import type { Scenario } from "../../scenario/scenario.js";
import { MiB, shortTime } from "./common.js";

/** What only a language with promises can do: go on while host calls are pending. */
export const promises: Scenario[] = [
  {
    id: "promise/from-host",
    behaviour: "An async host function gives the script a promise, and any other its value.",
    run: { javascript: "return [later(1) instanceof Promise, add(1, 2)]" },
    expect: { values: [true, 3] },
  },
  {
    id: "promise/side-by-side",
    behaviour: "Host calls run side by side, and settle in the order that the host answers.",
    run: {
      javascript: `return Promise.all([later("slow", 40), soon("quick")].map((p) => p.then(note)))`,
    },
    expect: { noted: ["quick", "slow"] },
  },
  {
    id: "promise/unit-waits-for-all",
    behaviour: "A unit lasts until its host calls and their handlers are done, awaited or not.",
    run: { javascript: `later("done", 10).then(note); return 1` },
    expect: { values: [1], noted: ["done"] },
  },
  {
    id: "promise/unhandled-rejection",
    behaviour: "A rejection that nothing has handled by the end of the unit is its error.",
    steps: [
      {
        run: { javascript: `async function main() {\nthrow new Error("oops") }\nmain()` },
        expect: { error: { message: "oops", line: 2 } },
      },
      {
        run: { javascript: `let a;\nfailLater("no route")` },
        expect: { error: { message: "no route", line: 2 } },
      },
      {
        run: { javascript: `const p = Promise.reject(1); await later(); await p.catch(() => {})` },
      },
    ],
  },
  {
    id: "promise/never-settles",
    behaviour: "Waiting for a promise that nothing can settle is an error at once.",
    run: { javascript: "await new Promise(() => {})" },
    expect: { error: { message: /nothing will settle/ } },
  },
  {
    id: "promise/error-ends-the-unit",
    behaviour: "What a failed unit had queued or was waiting for does not run in the next.",
    steps: [
      {
        run: {
          javascript: `soon("job").then(note); later("call", 5).then(note); throw new Error("oops")`,
        },
        expect: { status: "error" },
      },
      { run: { javascript: "await later(null, 20)" }, expect: { noted: [] } },
    ],
  },
  {
    id: "promise/settled-by-later-unit",
    behaviour: "One unit can settle a promise of an earlier one, and pays for its handlers.",
    steps: [
      { run: { javascript: `new Promise((resolve) => (wake = resolve)).then(note)` } },
      {
        run: { javascript: `wake("woken")` },
        expect: { noted: ["woken"], usage: { hostCalls: 1 } },
      },
    ],
  },
  {
    id: "promise/pause-needs-a-wait",
    behaviour: "A pending call that pauses the clock does not pause it for a script that runs on.",
    given: { limits: shortTime },
    run: { javascript: `paused.never(); /(a*)*b/.test("a".repeat(60))` },
    expect: { limit: "time" },
  },
  {
    id: "promise/pending-calls-are-bounded",
    behaviour: "The arguments of all pending host calls count against the memory limit together.",
    given: { limits: { memoryBytes: 4 * MiB } },
    run: {
      javascript: `const text = "x".repeat(100000); for (let i = 0; i < 400; i++) never(text)`,
    },
    expect: { limit: "memory" },
  },
];
