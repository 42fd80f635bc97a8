import { IsolatedRunner, type IsolationOptions } from "./isolation/runner.js";
import { summarize, type Report } from "./report.js";
import type { CaseReport } from "./run-case.js";
import { select } from "./select.js";
import { suiteLoaders } from "./suites/index.js";

export interface ConformanceOptions extends IsolationOptions {
  /** Gets each case's report as it ends, with how many have ended and how many there are. */
  readonly onCase?: (report: CaseReport, done: number, total: number) => void;
}

/**
 * Runs the cases against an engine in a child process, so that one that hangs, crashes or eats
 * memory fails that case only.
 *
 * @param engineModule A package name, path or URL whose default export makes the engine.
 */
export async function runConformance(
  engineModule: string | URL,
  options: ConformanceOptions = {},
): Promise<Report> {
  const selected = await select(suiteLoaders, options);
  const total = selected.reduce((sum, { cases }) => sum + cases.length, 0);
  const runner = await IsolatedRunner.for(engineModule, options.timeoutMs);
  const reports: CaseReport[] = [];
  try {
    for (const { suite, cases } of selected) {
      for (const testCase of cases) {
        const report = await runner.run(suite, testCase);
        reports.push(report);
        options.onCase?.(report, reports.length, total);
      }
    }
  } finally {
    await runner.stop();
  }
  return summarize(runner.manifest, reports);
}
