/**
 * The `contract`, `values`, `runaway` and `garden` suites, for places without Node.
 * @module
 */
import type { Engine } from "@tidelock/core";
import type { Case, PortableSubject, Suite } from "./case.js";
import { summarize, type Report } from "./report.js";
import { runCase, type CaseReport } from "./run-case.js";
import { select, type Selection } from "./select.js";
import { portableSuiteLoaders } from "./suites/portable.js";

export interface RunInPlaceOptions extends Selection {
  /** Gets each case's report as it ends. */
  readonly onCase?: (report: CaseReport) => void;
}

/**
 * Runs the suites on this thread. An engine that hangs takes the thread with it, so call this in a
 * worker that you can terminate. The process's growth is not measured.
 */
export async function runInPlace(engine: Engine, options: RunInPlaceOptions = {}): Promise<Report> {
  const selected = await select<Suite<Case, PortableSubject>>(portableSuiteLoaders, options);
  const reports: CaseReport[] = [];
  for (const { suite, cases } of selected) {
    for (const testCase of cases) {
      const report = await runCase(suite, testCase, { engine });
      reports.push(report);
      options.onCase?.(report);
    }
  }
  return summarize(engine.manifest, reports);
}
