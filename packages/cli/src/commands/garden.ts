import { statSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { luaDefinitions, typeScriptDefinitions } from "@tidelock/core";
import { createGarden, defaultCapacity, gardenApi, gardenApiDocs } from "@tidelock/host-garden";
import { gardenCapabilities, GardenError, gardenLimits, gardenQuotas } from "@tidelock/host-garden";
import { MemoryCanvas, type GardenResult } from "@tidelock/host-garden";
import { readPlan, writePlan, writeSvg } from "@tidelock/host-garden/node";
import { Option, type Command } from "commander";
import { chooseEngine, engineOption, loadEngine, type EngineOptions } from "../shared/engines.js";
import { UsageError } from "../shared/exit.js";
import { readScript } from "../shared/files.js";
import { addLimitOptions, limitsOf } from "../shared/limits.js";
import { formatCount, parseCount } from "../shared/quantities.js";
import { outputListener, report, type ReportOptions } from "../shared/report.js";
import { stderr, stdout } from "../shared/terminal.js";

interface Options extends EngineOptions, ReportOptions {
  readonly plan?: string;
  readonly capabilities?: string[];
  readonly out?: string;
  readonly svg?: string;
  readonly profile?: boolean;
  readonly planEntities?: number;
  readonly planPoints?: number;
  readonly changes?: number;
  readonly points?: number;
}

const bounds = [
  ["--plan-entities <n>", "entities on the plan", defaultCapacity.entities],
  ["--plan-points <n>", "points on the plan", defaultCapacity.points],
  ["--changes <n>", "entities created, changed or removed", gardenQuotas.changes],
  ["--points <n>", "points in those entities", gardenQuotas.points],
] as const;

export function define(command: Command): void {
  const runCommand = command
    .command("run")
    .description("run an automation on a plan")
    .argument("<script>", "the automation, or - for standard input")
    .option("--plan <file>", "the plan to start from (default: an empty one)")
    .option(
      "--capabilities <names>",
      `grant only these, separated by commas: ${gardenCapabilities.join(", ")} (default: all)`,
      (names) => names.split(/[\s,]+/).filter(Boolean),
    )
    .option("--out <file>", "save the plan as the run left it, even if the run failed")
    .option("--svg <file>", "draw that plan, with the run's changes marked")
    .addOption(engineOption())
    .option("--profile", "show which lines spent the instructions")
    .option("--json", "print the result as one JSON object");
  addLimitOptions(runCommand, gardenLimits).action((file: string, options: Options) =>
    run(file, options).catch((error: unknown) => {
      throw error instanceof GardenError ? new UsageError(error.message) : error;
    }),
  );
  for (const [flag, help, most] of bounds) {
    const option = new Option(flag, `${help} (default: ${formatCount(most)})`);
    runCommand.addOption(option.argParser(parseCount).helpGroup("Limits:"));
  }

  command
    .command("definitions")
    .description("print the definitions that give an editor completion and checks")
    .addOption(new Option("--language <name>").choices(["lua", "javascript"]).default("lua"))
    .action(({ language }: { language: string }) => {
      const generate = language === "lua" ? luaDefinitions : typeScriptDefinitions;
      stdout.text(generate(gardenApi, gardenApiDocs));
    });
}

async function run(file: string, options: Options): Promise<void> {
  const { plan, out, svg, capabilities = gardenCapabilities } = options;
  if (plan !== undefined && isFolder(plan)) throw new UsageError(`--plan ${plan} is a folder`);
  checkDestination("--out", out, { "the script": file });
  checkDestination("--svg", svg, { "the script": file, "--plan": plan, "--out": out });
  const garden = await createGarden({
    engine: await loadEngine(chooseEngine(options, file)),
    capabilities,
    limits: limitsOf(options),
    quotas: {
      changes: options.changes ?? gardenQuotas.changes,
      points: options.points ?? gardenQuotas.points,
    },
  });
  const capacity = { entities: options.planEntities, points: options.planPoints };
  const canvas = new MemoryCanvas(plan === undefined ? undefined : await readPlan(plan), capacity);
  const script = await readScript(file, garden.limits.sourceBytes);
  const result = await garden.run(script.source, {
    canvas,
    name: script.name,
    profile: options.profile,
    onOutput: outputListener(options),
  });
  report(result, [script], options);
  if (out !== undefined) await writePlan(out, canvas.toPlan());
  if (svg !== undefined) {
    const subtitle = `After ${basename(script.name)}`;
    await writeSvg(svg, canvas.toPlan(), { changes: result.changes, subtitle });
  }
  if (!options.json) stderr.line(describeChanges(result, out), "dim");
}

/** Refuses, before anything runs, a file that cannot be written or that is needed as it is. */
function checkDestination(
  flag: string,
  path: string | undefined,
  others: Record<string, string | undefined>,
): void {
  if (path === undefined) return;
  if (isFolder(resolve(path))) throw new UsageError(`${flag} ${path} is a folder`);
  const folder = dirname(path);
  if (!isFolder(folder)) throw new UsageError(`${flag}: there is no folder ${folder}`);
  for (const [name, other] of Object.entries(others)) {
    if (other === undefined || identityOf(other) !== identityOf(path)) continue;
    throw new UsageError(`${flag} and ${name} are the same file, ${path}`);
  }
}

function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

/** The same for every name of one file. */
function identityOf(path: string): string {
  const found = statSync(path, { throwIfNoEntry: false, bigint: true });
  return found ? `${found.dev}:${found.ino}` : resolve(path);
}

function describeChanges({ changes, status }: GardenResult, out: string | undefined): string {
  const added = changes.filter(({ before }) => before === undefined).length;
  const removed = changes.filter(({ after }) => after === undefined).length;
  const counts = { added, changed: changes.length - added - removed, removed };
  const parts = Object.entries(counts).flatMap(([kind, n]) =>
    n ? `${formatCount(n)} ${kind}` : [],
  );
  if (parts.length === 0) return `plan: unchanged${out === undefined ? "" : `; saved to ${out}`}`;
  const when = status === "ok" ? "" : " before the run was cut short";
  const saved = out === undefined ? "not saved (use --out)" : `saved to ${out}`;
  return `plan: ${parts.join(", ")}${when}; ${saved}`;
}
