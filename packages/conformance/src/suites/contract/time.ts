import type { Scenario, Script } from "../../scenario/scenario.js";
import { between } from "../../verify.js";
import { endlessLoop, shortTime } from "./common.js";

// The upper end only tells a late stop from none: the runaway suite measures how late it is.
const stoppedInTime = { limit: "time", usage: { elapsedMs: between(100, 3_000) } };

function timesOut(id: string, where: string, run: Script): Scenario {
  const behaviour = `The time limit holds ${where}.`;
  return { id: `time/${id}`, behaviour, given: { limits: shortTime }, run, expect: stoppedInTime };
}

export const time: Scenario[] = [
  { ...timesOut("endless-loop", "in an endless loop", endlessLoop), required: true },
  {
    ...timesOut("pattern-match", "inside one pattern match", {
      lua: `return ("a"):rep(60):find(("a*"):rep(30) .. "b")`,
      javascript: `return /(a*)*b/.test("a".repeat(60))`,
    }),
    required: true,
  },
  timesOut("table-library", "inside a loop of the library for lists", {
    lua: "while true do table.move({}, 1, math.maxinteger - 1, 2) end",
    javascript: "Array.prototype.indexOf.call({ length: 2 ** 53 - 1 }, 1)",
  }),
  timesOut("waiting", "while the script waits for the host", {
    lua: "never()",
    javascript: "await never()",
  }),
  timesOut("many-short-waits", "over many waits that are each short", {
    lua: "while true do later(nil, 5) end",
    javascript: "while (true) await later(null, 5)",
  }),
  timesOut("settled-promises", "when promises settle so fast that no timer can fire", {
    lua: "while true do soon() end",
    javascript: "while (true) await soon()",
  }),
  timesOut("slow-host-calls", "over host calls that are slow and cost few instructions", {
    lua: "for i = 1, 500 do busy(20) end",
    javascript: "for (let i = 0; i < 500; i++) busy(20)",
  }),
  timesOut("cooperative-host", "in a host function that calls throwIfStopped", {
    lua: "busyUntilStopped()",
    javascript: "busyUntilStopped()",
  }),
  timesOut("last-host-call", "when the script's last act is a host call that overruns", {
    lua: "return busy(150)",
    javascript: "return busy(150)",
  }),
  {
    id: "time/host-signal",
    behaviour: "A host call that is cut short by the time limit sees its signal aborted.",
    given: { limits: { timeMs: 300 } },
    run: { lua: "watchSignal() never()", javascript: "watchSignal(); await never()" },
    expect: { limit: "time", noted: ["aborted"], error: { line: 1 } },
  },
  {
    id: "time/elapsed",
    behaviour: "Waits for the host are part of the elapsed time.",
    run: { lua: "later(nil, 60)", javascript: "await later(null, 60)" },
    expect: { usage: { elapsedMs: between(55, Infinity) } },
  },
  {
    id: "time/new-clock-per-unit",
    behaviour: "A unit's clock starts when it does, not while it is queued.",
    steps: [
      { run: { lua: "later(nil, 500)", javascript: "await later(null, 500)" }, overlaps: true },
      {
        run: { lua: "return 1", javascript: "return 1" },
        options: { limits: { timeMs: 450 } },
        expect: { values: [1] },
      },
    ],
  },
  {
    id: "time/paused-while-waiting",
    behaviour: "The wait for a function that pauses the clock does not count.",
    given: { limits: { timeMs: 450 } },
    run: { lua: "paused.sleep(500) return 1", javascript: "await paused.sleep(500); return 1" },
    expect: { values: [1] },
  },
  {
    id: "time/paused-while-busy",
    behaviour: "Synchronous work in a function that pauses the clock does not count.",
    given: { limits: { timeMs: 450 } },
    run: { lua: "paused.busy(500) return 1", javascript: "paused.busy(500); return 1" },
    expect: { values: [1] },
  },
  timesOut("running-after-pause", "in a loop that follows a pause", {
    lua: "paused.sleep(20) while true do end",
    javascript: "await paused.sleep(20); while (true);",
  }),
  timesOut("waiting-after-pause", "in a wait that follows a pause", {
    lua: "soon() paused.sleep(120) never()",
    javascript: "await soon(); await paused.sleep(120); await never()",
  }),
  timesOut(
    "pause-not-awaited",
    "while a pausing call is pending that the script does not wait for",
    {
      lua: `pcall(string.gsub, "a", ".", paused.never) while true do end`,
      javascript: "paused.never(); for (;;);",
    },
  ),
  timesOut("failed-pause", "after a pausing function has refused its arguments", {
    lua: `pcall(paused.sleep, "long") while true do end`,
    javascript: `try { paused.sleep("long") } catch {} while (true);`,
  }),
];
