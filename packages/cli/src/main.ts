import { readFileSync } from "node:fs";
import { inspect } from "node:util";
import { Command, CommanderError } from "commander";
import { commands } from "./commands/index.js";
import { exitCodes, isMisuse } from "./shared/exit.js";
import { stderr, stdout } from "./shared/terminal.js";
import { printProblem } from "./shared/report.js";

/** Runs the command line and sets the process's exit code. */
export async function main(args: readonly string[]): Promise<void> {
  try {
    const program = await createProgram(args[0] === "help" ? args[1] : args[0]);
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    process.exitCode = explain(error);
  }
}

async function createProgram(wanted: string | undefined): Promise<Command> {
  const program = new Command("tidelock")
    .description("Run scripts under limits that hold.")
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({
      writeOut: (text) => stdout.text(text),
      writeErr: (text) => stderr.text(text),
    })
    .option("-V, --version", "print the version")
    .on("option:version", () => {
      const manifest = readFileSync(new URL("../package.json", import.meta.url), "utf8");
      stdout.line((JSON.parse(manifest) as { version: string }).version);
      throw new CommanderError(exitCodes.ok, "commander.version", "");
    });
  for (const [name, { summary, load }] of Object.entries(commands)) {
    const command = program.command(name).description(summary);
    if (name === wanted) (await load()).define(command);
  }
  return program;
}

function explain(error: unknown): number {
  // Commander has printed its own message, or the help that was asked for.
  if (error instanceof CommanderError) return error.exitCode && exitCodes.misuse;
  if (isMisuse(error)) {
    printProblem(error.message);
    return exitCodes.misuse;
  }
  stderr.line(`tidelock failed unexpectedly:\n${inspect(error)}`);
  return exitCodes.fault;
}
