import { createRuntime, type Runtime } from "@tidelock/core";
import type { Command } from "commander";
import { chooseEngine, engineOption, loadEngine } from "../shared/engines.js";
import type { EngineName, EngineOptions } from "../shared/engines.js";
import { setExitCode, UsageError } from "../shared/exit.js";
import { readScript } from "../shared/files.js";
import { addLimitOptions, limitsOf } from "../shared/limits.js";
import { counted } from "../shared/quantities.js";
import { printError, printProblem } from "../shared/report.js";
import { stderr } from "../shared/terminal.js";

export function define(command: Command): void {
  command.argument("<file...>", "the scripts, or - for standard input").addOption(engineOption());
  addLimitOptions(command).action(check);
}

async function check(files: string[], options: EngineOptions): Promise<void> {
  const runtimes = new Map<EngineName, Runtime>();
  let failed = 0;
  for (const file of files) {
    const name = chooseEngine(options, file);
    const runtime =
      runtimes.get(name) ??
      (await createRuntime({ engine: await loadEngine(name), limits: limitsOf(options) }));
    runtimes.set(name, runtime);
    if (!(await passes(file, runtime))) failed++;
  }
  stderr.line(`checked ${counted(files.length, "file")}: ${failed || "none"} failed`, "dim");
}

async function passes(file: string, runtime: Runtime): Promise<boolean> {
  try {
    const script = await readScript(file, runtime.limits.sourceBytes);
    const result = await runtime.check(script.source, { name: script.name });
    if (result.error) printError(result.error, [script], result.limit);
    setExitCode(result.status);
    return result.status === "ok";
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    printProblem(error.message);
    setExitCode("misuse");
    return false;
  }
}
