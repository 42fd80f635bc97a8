import { createRequire } from "node:module";
import { TidelockError } from "@tidelock/core";
import { Command, CommanderError, Option } from "commander";
import { DEFAULT_TIMEOUT_MS } from "./isolation/runner.js";
import { formatReport, reporters, type ReporterName } from "./reporters/index.js";
import { printable } from "./reporters/text.js";
import type { CaseReport } from "./run-case.js";
import { runConformance } from "./run.js";
import { suiteLoaders } from "./suites/index.js";

const EXIT_FAILED = 1;
const EXIT_MISUSE = 2;
const MARKS_PER_LINE = 80;

interface Flags {
  readonly suite?: string[];
  readonly filter?: string[];
  readonly reporter: ReporterName;
  readonly timeoutMs: number;
}

const { version } = createRequire(import.meta.url)("../package.json") as { version: string };

const program = new Command("tidelock-conformance")
  .description("Run every documented behaviour of Tidelock against an engine.")
  .argument("<engine-module>", "a package name or path whose default export makes an engine")
  .option(
    "--suite <name>",
    `run only this suite (repeatable): ${Object.keys(suiteLoaders).join(", ")}`,
    collect,
  )
  .option("--filter <text>", "run only the cases with this text in their id (repeatable)", collect)
  .addOption(
    new Option("--reporter <name>", "the format").choices(Object.keys(reporters)).default("pretty"),
  )
  .option("--timeout-ms <n>", "when a case counts as hung", Number, DEFAULT_TIMEOUT_MS)
  .version(version)
  .addHelpText("after", "\nExit codes: 0 no case failed, 1 a case failed, 2 misuse.")
  .exitOverride()
  .action(run);

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

async function run(engineModule: string, { suite, reporter, ...options }: Flags): Promise<void> {
  const report = await runConformance(engineModule, {
    ...options,
    suites: suite,
    onCase: showProgress,
  });
  if (report.failed > 0) process.exitCode = EXIT_FAILED;
  const colour = process.stdout.isTTY && process.stdout.hasColors();
  process.stdout.write(formatReport(report, reporter, { colour }));
}

/** One mark for each case, on stderr so that the report can be piped. */
function showProgress({ status }: CaseReport, done: number, total: number): void {
  const mark = { passed: ".", failed: "F", unsupported: "-" }[status];
  const count = done % MARKS_PER_LINE === 0 || done === total ? ` ${done}/${total}\n` : "";
  process.stderr.write(mark + count + (done === total ? "\n" : ""));
}

for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    // A reader such as `head` has had enough.
    if (error.code !== "EPIPE") throw error;
  });
}

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof TidelockError) process.stderr.write(`error: ${printable(error.message)}\n`);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : EXIT_MISUSE;
}
