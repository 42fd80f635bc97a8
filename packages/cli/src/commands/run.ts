import { createRuntime } from "@tidelock/core";
import type { Command } from "commander";
import { chooseEngine, engineOption, loadEngine, type EngineOptions } from "../shared/engines.js";
import { readScript } from "../shared/files.js";
import { addLimitOptions, limitsOf } from "../shared/limits.js";
import { outputListener, report, type ReportOptions } from "../shared/report.js";
import { stdout } from "../shared/terminal.js";

interface Options extends EngineOptions, ReportOptions {
  readonly profile?: boolean;
}

export function define(command: Command): void {
  command
    .argument("<file>", "the script, or - for standard input")
    .addOption(engineOption())
    .option("--profile", "show which lines spent the instructions")
    .option("--json", "print the result as one JSON object");
  addLimitOptions(command).action(run);
}

async function run(file: string, options: Options): Promise<void> {
  const engine = await loadEngine(chooseEngine(options, file));
  const runtime = await createRuntime({ engine, limits: limitsOf(options) });
  const script = await readScript(file, runtime.limits.sourceBytes);
  // The script has no effect but its output, so nothing is left to do once nobody reads that.
  stdout.onClose = () => process.exit();
  const result = await runtime.run(script.source, {
    name: script.name,
    profile: options.profile,
    onOutput: outputListener(options),
  });
  report(result, [script], options);
}
