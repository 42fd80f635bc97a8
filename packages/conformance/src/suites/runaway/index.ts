import { createRuntime, toDisplayText, type Result, type Runtime } from "@tidelock/core";
import type { Measurements, PortableSubject, Suite } from "../../case.js";
import { show } from "../../show.js";
import { between, CaseFailure, oneOf, verify } from "../../verify.js";
import { MiB } from "../contract/common.js";
import { cases, type Runaway, type RunawayCase } from "./cases.js";

const limits = {
  instructions: 2_000_000,
  timeMs: 1_000,
  memoryBytes: 16 * MiB,
  stringBytes: 4 * MiB,
};

const unhurriedLimits = { timeMs: 10_000 };

// What any engine must meet. The report has the measured figures, which should be far below.
const MAX_OVERSHOOT_MS = 500;
const MAX_GROWTH_BYTES = 256 * MiB;

/** A busy machine can make one run late; an engine that is late is so every time. */
const ATTEMPTS = 3;

const nextScript: Readonly<Record<string, string>> = {
  lua: `print("next") return #string.rep("ab", 21)`,
  javascript: `console.log("next"); return "ab".repeat(21).length`,
};

export const suite: Suite<RunawayCase, PortableSubject> = {
  name: "runaway",
  source: "contract",
  cases,
  measuresProcess: true,

  script({ scripts }, language) {
    const runaway = scripts[language];
    return runaway && toDisplayText(runaway.source);
  },

  async run({ scripts }, { engine, watchGrowth }): Promise<Measurements> {
    const { language } = engine.manifest;
    const runtime = await createRuntime({ engine, limits });
    const runNextScript = async (subject: string): Promise<void> => {
      const result = await runtime.run(nextScript[language]!, { limits: unhurriedLimits });
      verify(subject, result, { status: "ok", values: [42], output: [{ text: "next" }] });
    };
    // An engine's one-off start-up is not the script's doing.
    await runNextScript("a harmless script");

    const runaway = scripts[language]!;
    const readGrowth = watchGrowth?.();
    const first = await timedRun(runaway, runtime);
    const growthBytes = readGrowth?.();
    let { overshootMs } = first;
    for (let count = 1; count < ATTEMPTS && overshootMs > MAX_OVERSHOOT_MS; count++) {
      ({ overshootMs } = await timedRun(runaway, runtime));
    }

    // On a busy machine the clock can run out before the script reaches the limit that it is about.
    const wasHurried = first.result.limit === "time" && !runaway.outcomes.includes("time");
    const result = wasHurried
      ? await runtime.run(runaway.source, { limits: unhurriedLimits })
      : first.result;
    const outcome =
      (wasHurried ? "time, then " : "") + (await verifyOutcome(runaway, result, runtime));

    const measurements = { outcome, overshootMs, growthBytes };
    verify("the run", measurements, {
      overshootMs: between(0, MAX_OVERSHOOT_MS),
      growthBytes: readGrowth && between(0, MAX_GROWTH_BYTES),
    });
    await runNextScript("the next script on the same runtime");
    return measurements;
  },
};

async function timedRun(
  { source }: Runaway,
  runtime: Runtime,
): Promise<{ result: Result; overshootMs: number }> {
  const startedAt = performance.now();
  const result = await runtime.run(source);
  const overshootMs = Math.max(0, Math.ceil(performance.now() - startedAt - limits.timeMs));
  return { result, overshootMs };
}

async function verifyOutcome(
  { outcomes, condition }: Runaway,
  result: Result,
  runtime: Runtime,
): Promise<string> {
  const outcome = result.limit ?? result.status;
  const ending = { outcome, message: result.error?.message, usage: result.usage };
  verify("the run", ending, { outcome: oneOf(...outcomes) });
  if (outcome === condition?.outcome && !(await condition.holds(result, runtime))) {
    const expected = `"${outcome}" only if ${condition.text}`;
    throw new CaseFailure(`the outcome may be ${expected}`, expected, show(result));
  }
  return outcome;
}
