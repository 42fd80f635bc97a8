import { statSync } from "node:fs";
import { createTildeHost, formatLogEntry, readConfig, type LogEntry } from "@tidelock/host-tilde";
import type { Command } from "commander";
import { chooseEngine, engineOption, loadEngine } from "../../shared/engines.js";
import type { EngineOptions } from "../../shared/engines.js";
import { UsageError } from "../../shared/exit.js";
import { parseCount, parseSize } from "../../shared/quantities.js";
import { stdout } from "../../shared/terminal.js";
import { Prompt } from "./prompt.js";

interface Options extends EngineOptions {
  readonly config?: string;
  readonly once?: boolean;
  readonly timeMs?: number;
  readonly memory?: number;
}

const styles = { debug: "dim", info: undefined, warn: "yellow", error: "red" } as const;

export function define(command: Command): void {
  command
    .command("run")
    .description("load a scripts folder, print its log, and take events, commands and keys")
    .argument("<dir>", "the scripts folder; it is made if it is missing")
    .option("--config <file>", "a config.toml with a [scripting] table")
    .option("--once", "give no prompt, and exit when no job is pending")
    .addOption(engineOption())
    .option("--time-ms <n>", "stop a unit after this long (default: 15,000)", parseCount)
    .option("--memory <size>", "stop a unit at this much memory (default: 256 MiB)", parseSize)
    .action(run);
}

async function run(folder: string, options: Options): Promise<void> {
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false) {
    throw new UsageError(`${folder} is a file; give the folder that holds init.lua`);
  }
  const config = options.config === undefined ? undefined : await readConfig(options.config);
  if (config?.enabled === false) return stdout.line(`scripting is disabled in ${options.config}`);

  const prompt = new Prompt();
  // Scripts have no effect here but their log, so nothing is left to do once nobody reads that.
  stdout.onClose = () => process.exit();
  const host = await createTildeHost({
    engine: await loadEngine(chooseEngine(options)),
    folder,
    config,
    backstops: { timeMs: options.timeMs, memoryBytes: options.memory },
    allowUndeclaredEvents: true,
    watch: !options.once,
    onLog: (entry: LogEntry) => prompt.print(formatLogEntry(entry), styles[entry.level]),
  });
  try {
    await (options.once ? host.idle() : prompt.serve(host));
  } finally {
    await host.close();
  }
}
