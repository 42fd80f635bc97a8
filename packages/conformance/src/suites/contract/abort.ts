import type { Scenario } from "../../scenario/scenario.js";

export const abort: Scenario[] = [
  {
    id: "abort/before-start",
    behaviour: "With a signal that is already aborted, none of the script runs.",
    steps: [
      {
        run: { lua: "ran = true", javascript: "ran = true" },
        abort: "before",
        expect: { limit: "aborted" },
      },
      {
        run: { lua: "return ran", javascript: "return globalThis.ran" },
        expect: { values: [undefined] },
      },
    ],
  },
  {
    id: "abort/while-waiting",
    behaviour: "Aborting ends a wait at once, and the host call sees its own signal aborted.",
    run: { lua: "watchSignal() never()", javascript: "watchSignal(); await never()" },
    abort: { afterMs: 20 },
    expect: { limit: "aborted", noted: ["aborted"] },
  },
  {
    id: "abort/while-paused",
    behaviour: "Aborting ends a wait during which the clock is paused.",
    run: { lua: "paused.never()", javascript: "await paused.never()" },
    abort: { afterMs: 20 },
    expect: { limit: "aborted" },
  },
  {
    id: "abort/from-output-listener",
    behaviour: "A listener that aborts on a printed line stops the script at that line.",
    steps: [
      {
        run: {
          lua: `print("first") ran = true print("second")`,
          javascript: `console.log("first"); ran = true; console.log("second")`,
        },
        abort: "on output",
        expect: { limit: "aborted", printed: ["first"] },
      },
      {
        run: { lua: "return ran", javascript: "return globalThis.ran" },
        expect: { values: [undefined] },
      },
    ],
  },
  {
    id: "abort/queued-unit",
    behaviour: "Aborting a queued unit leaves the one before it and the one after it alone.",
    steps: [
      {
        run: {
          lua: `later(nil, 40) note("first")`,
          javascript: `await later(null, 40); note("first")`,
        },
        overlaps: true,
      },
      {
        run: { lua: `note("second")`, javascript: `note("second")` },
        abort: { afterMs: 1 },
        overlaps: true,
        expect: { limit: "aborted" },
      },
      {
        run: { lua: `note("third")`, javascript: `note("third")` },
        expect: { noted: ["first", "third"] },
      },
    ],
  },
  {
    id: "abort/late-answer",
    behaviour: "An answer that comes after the stop wakes neither that script nor the next.",
    steps: [
      {
        run: {
          lua: `answer = later("stale", 40)`,
          javascript: `answer = await later("stale", 40)`,
        },
        abort: { afterMs: 1 },
        expect: { limit: "aborted" },
      },
      {
        run: {
          lua: `return later("fresh", 80), answer`,
          javascript: `return [await later("fresh", 80), globalThis.answer]`,
        },
        expect: { values: ["fresh", undefined] },
      },
    ],
  },
  {
    id: "abort/signal-ends-with-unit",
    behaviour: "A host call's signal is aborted when its unit ends, even if it ends well.",
    run: { lua: `watchSignal() note("done")`, javascript: `watchSignal(); note("done")` },
    expect: { noted: ["done", "aborted"] },
  },
];
