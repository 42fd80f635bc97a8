/**
 * The conformance cases as tests in your own vitest run.
 * @module
 */
import { afterAll, describe, it } from "vitest";
import { IsolatedRunner, type IsolationOptions } from "./isolation/runner.js";
import { describeFailure } from "./reporters/text.js";
import { select } from "./select.js";
import { suiteLoaders } from "./suites/index.js";

/**
 * Registers one test for each case; await it at the top of a test file. An unsupported case is
 * skipped, with the reason. The engine runs in a child process, so Node must be able to import its
 * module as it is: build it first.
 *
 * @param engineModule A package name, path or URL whose default export makes the engine.
 */
export async function testEngine(
  engineModule: string | URL,
  options: IsolationOptions = {},
): Promise<void> {
  const selected = await select(suiteLoaders, options);
  const runner = await IsolatedRunner.for(engineModule, options.timeoutMs);
  for (const { suite, cases } of selected) {
    // The runner has its own watchdog, and takes one case at a time.
    describe(`${runner.manifest.name}: ${suite.name}`, { timeout: 0, concurrent: false }, () => {
      afterAll(() => runner.stop());
      for (const testCase of cases) {
        it(`${testCase.id}: ${testCase.behaviour}`, async ({ skip }) => {
          const { reason, failure } = await runner.run(suite, testCase);
          if (failure) throw new Error(describeFailure(failure));
          if (reason) skip(reason);
        });
      }
    });
  }
}
