import { TidelockError, type Manifest } from "@tidelock/core";
import type { Case } from "../case.js";
import { reportOf, verdictFromManifest, type AnySuite, type CaseReport } from "../run-case.js";
import type { Selection } from "../select.js";
import { EngineProcess, ProcessFailure } from "./engine-process.js";
import { locate } from "./locate.js";
import type { Greeting } from "./protocol.js";

export const DEFAULT_TIMEOUT_MS = 20_000;
const MAX_TIMEOUT_MS = 2 ** 31 - 1;

/** Which cases to run, and how long to wait for each. */
export interface IsolationOptions extends Selection {
  /** An engine that takes longer than this over one case has hung. The default is 20 seconds. */
  readonly timeoutMs?: number;
}

/** Runs cases one at a time in a child process, which it replaces whenever that is in doubt. */
export class IsolatedRunner {
  #child: EngineProcess | undefined;

  private constructor(
    readonly manifest: Manifest,
    private readonly engineUrl: string,
    private readonly timeoutMs: number,
  ) {}

  /** Throws a `TidelockError` if the module does not give an engine. */
  static async for(module: string | URL, timeoutMs = DEFAULT_TIMEOUT_MS): Promise<IsolatedRunner> {
    if (!(timeoutMs >= 1 && timeoutMs <= MAX_TIMEOUT_MS)) {
      const message = `the timeout must be a number of milliseconds from 1 to ${MAX_TIMEOUT_MS}`;
      throw new TidelockError("INVALID_OPTION", message);
    }
    const engineUrl = locate(module);
    const child = new EngineProcess(engineUrl);
    try {
      return new IsolatedRunner(await greet(child), engineUrl, timeoutMs);
    } catch (error) {
      const { message, output } = error as ProcessFailure;
      const problem = `cannot load the engine ${module}: ${message}\n${output}`.trim();
      throw new TidelockError("INVALID_OPTION", problem);
    } finally {
      await child.stop();
    }
  }

  async run(suite: AnySuite, testCase: Case): Promise<CaseReport> {
    const known = verdictFromManifest(suite, testCase, this.manifest);
    if (known) return known;
    if (suite.measuresProcess) await this.stop();
    const report = await this.#ask(suite, testCase);
    if (suite.measuresProcess || report.status === "failed") await this.stop();
    return report;
  }

  /** Ends the child process. A later `run` starts another. */
  async stop(): Promise<void> {
    await this.#child?.stop();
    this.#child = undefined;
  }

  async #ask(suite: AnySuite, testCase: Case): Promise<CaseReport> {
    const startedAt = performance.now();
    try {
      if (!this.#child) await greet((this.#child = new EngineProcess(this.engineUrl)));
      const request = { suite: suite.name, id: testCase.id };
      return await this.#child.ask<CaseReport>(request, this.timeoutMs);
    } catch (error) {
      const { message, output } = error as ProcessFailure;
      const script = suite.script(testCase, this.manifest.language)!;
      const actual = `${message}\n${output}`.trim();
      const failure = { message, script, expected: "that the run ends with a result", actual };
      const durationMs = Math.round(performance.now() - startedAt);
      return reportOf(suite, testCase, { status: "failed", durationMs, failure });
    }
  }
}

async function greet(child: EngineProcess): Promise<Manifest> {
  const greeting = await child.ask<Greeting>(undefined, DEFAULT_TIMEOUT_MS);
  if ("problem" in greeting) throw new ProcessFailure(greeting.problem, "");
  return greeting.manifest;
}
