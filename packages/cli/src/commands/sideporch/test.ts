import { readSharedFile, sideporchLimits, testScript } from "@tidelock/host-sideporch";
import type { SettingValue, Store, TestReport, TestTrigger } from "@tidelock/host-sideporch";
import { InvalidArgumentError, type Command } from "commander";
import { engineUrl, type EngineName } from "../../shared/engines.js";
import { setExitCode, UsageError } from "../../shared/exit.js";
import { readText } from "../../shared/files.js";
import { formatCount } from "../../shared/quantities.js";
import { stderr, stdout } from "../../shared/terminal.js";
import { action, collectPair, dataOption, luaEngineOption } from "./common.js";
import { readSource, withStore, type DataOptions, type Pairs } from "./common.js";

type Settings = Record<string, SettingValue>;

interface Options extends Partial<DataOptions> {
  readonly engine: EngineName;
  readonly library?: Pairs;
  readonly setting?: Pairs;
  readonly trigger?: TestTrigger & { settings?: Settings };
  readonly http: boolean;
  readonly allowPrivateNetworks?: boolean;
  readonly json?: boolean;
}

const triggerHelp = `
Triggers, with their fields:
  load, timer
  message, message_changed, message_deleted   text, channel, author
  command                                     text, channel
  reaction                                    emoji, added, text, channel
  button                                      value, label, text, channel
  member_joined                               user
  channel_created                             channel
  webhook                                     method, path, body

Example:
  tidelock sideporch test dice.lua --trigger '{"kind":"command","text":"/roll 2d6"}'`;

export function defineTest(command: Command): void {
  command
    .command("test")
    .description("load a script and fire one trigger, without posting or saving anything")
    .argument("<script>", "a Lua file, a .sideporch.json file with one automation, or - for stdin")
    .option("--trigger <json>", "what to fire (default: only load)", parseTrigger)
    .option("--library <name=file>", "a library to require; may be repeated", collectPair)
    .option("--setting <name=value>", "a setting, as JSON or text; may be repeated", collectPair)
    .addOption(dataOption())
    .option("--no-http", "refuse the script's HTTP requests")
    .option("--allow-private-networks", "let its requests reach private and loopback addresses")
    .addOption(luaEngineOption())
    .option("--json", "print the report as one JSON object")
    .addHelpText("after", triggerHelp)
    .action(action(test));
}

function parseTrigger(json: string): unknown {
  try {
    return { ...(JSON.parse(json) as object) };
  } catch {
    throw new InvalidArgumentError('Write it as JSON, such as {"kind":"message","text":"hi"}.');
  }
}

function parseSetting(text: string): SettingValue {
  try {
    return JSON.parse(text) as SettingValue;
  } catch {
    return text;
  }
}

async function readSubject(path: string): Promise<{ source: string; libraries: Pairs }> {
  if (!/\.json$/i.test(path)) return { source: await readSource(path), libraries: [] };
  const { items } = readSharedFile(await readText(path, sideporchLimits.sharedFileBytes));
  const [automation, ...others] = items.filter(({ kind }) => kind === "automation");
  if (!automation || others.length > 0) {
    throw new UsageError(`to be tested, ${path} must hold exactly one automation`);
  }
  const libraries = items.filter((item) => item !== automation);
  return { ...automation, libraries: libraries.map(({ name, source }) => [name, source]) };
}

async function test(path: string, options: Options): Promise<void> {
  const subject = await readSubject(path);
  const libraries = Object.fromEntries(subject.libraries);
  for (const [name, file] of options.library ?? []) libraries[name] = await readSource(file);
  const { settings, ...trigger } = options.trigger ?? { kind: "load" };
  const flags = options.setting?.map(([name, text]) => [name, parseSetting(text)] as const);
  const run = (store?: Store): Promise<TestReport> =>
    testScript({
      engine: engineUrl(options.engine),
      source: subject.source,
      trigger,
      libraries,
      settings: { ...settings, ...Object.fromEntries(flags ?? []) },
      http: options.http,
      allowPrivateNetworks: options.allowPrivateNetworks,
      store,
    });
  const { data } = options;
  const report = await (data === undefined ? run() : withStore({ data }, run));
  if (options.json) stdout.line(JSON.stringify(report));
  else printReport(report, trigger.kind);
  setExitCode(report.ok ? "ok" : "error");
}

function printReport(report: TestReport, kind: string): void {
  const { triggers, response, error } = report;
  for (const line of report.log) stdout.line(line);
  if (response) stdout.line(`← ${response.status} ${response.content_type}\n${response.body}`);
  if (error !== null) stderr.line(`error: ${error}`, "red");
  else if (kind !== "load" && report.called === 0) stderr.line("no handler was called", "yellow");

  const handled = [
    ...triggers.events,
    ...triggers.schedules,
    ...triggers.commands.map(({ name }) => `/${name}`),
    ...(triggers.webhook ? ["webhook"] : []),
  ];
  if (handled.length > 0) stderr.line(`handles: ${handled.join(", ")}`, "dim");
  if (report.exports.length > 0) stderr.line(`exports: ${report.exports.join(", ")}`, "dim");
  const most = formatCount(sideporchLimits.instructionsPerCall);
  const used = `${formatCount(report.instructions)} instructions (a call may use ${most})`;
  stderr.line(
    `${report.ok ? "ok" : "failed"}: ${used}, ${report.duration_ms.toFixed(1)} ms`,
    "dim",
  );
}
