import { sideporchLimits, webhookPath } from "@tidelock/host-sideporch";
import type { ScriptSummary, SettingValue } from "@tidelock/host-sideporch";
import { Option, type Command } from "commander";
import { UsageError } from "../../shared/exit.js";
import { readText } from "../../shared/files.js";
import { stderr } from "../../shared/terminal.js";
import { action, collectPair, dataOption, findScript, printTable, withStore } from "./common.js";
import type { DataOptions, Pairs } from "./common.js";

interface AutomationOptions extends DataOptions {
  readonly on?: boolean;
  readonly off?: boolean;
  readonly setting?: Pairs;
  readonly newToken?: boolean;
}

interface ServerOptions extends DataOptions {
  readonly privateNetworks?: "allow" | "refuse";
  readonly timeZone?: string;
}

const mayCreate = { mustExist: false };

/** The commands that change settings and secrets. */
export function defineSettings(parent: Command): void {
  const command = (under: Command, name: string, description: string): Command =>
    under.command(name).description(description).addOption(dataOption().makeOptionMandatory());

  command(parent, "configure", "show or change an automation's switch, settings and webhook URL")
    .argument("<automation>", "its name or id")
    .addOption(new Option("--on", "switch it on").conflicts("off"))
    .option("--off", "switch it off")
    .option("--setting <name=value>", "an empty value resets it; may be repeated", collectPair)
    .option("--new-token", "replace its webhook URL")
    .action(action(configure));
  command(parent, "settings", "show or change the settings for all automations")
    .addOption(
      new Option("--private-networks <rule>", "for HTTP requests").choices(["allow", "refuse"]),
    )
    .option("--time-zone <name>", "for cron schedules that name none, such as Europe/Berlin")
    .action(action(settings));

  const secrets = parent.command("secrets").description("list, set and delete secrets");
  command(secrets, "list", "list the secrets, without their values").action(action(listSecrets));
  command(secrets, "set", "store a secret, read from standard input")
    .argument("<name>")
    .action(action(setSecret));
  command(secrets, "delete", "delete a stored secret")
    .argument("<name>")
    .action(
      action((name: string, options: DataOptions) =>
        withStore(options, (store) => store.secrets.delete(name)),
      ),
    );
}

/** Text that does not fit the type is passed on as it is, for the store to say why. */
function toValue(script: ScriptSummary, name: string, text: string): SettingValue | null {
  if (text.trim() === "") return null;
  const type = script.settings.find((setting) => setting.name === name)?.type;
  if (type === "number" && Number.isFinite(Number(text))) return Number(text);
  return type === "boolean" && /^(true|false)$/.test(text) ? text === "true" : text;
}

function configure(name: string, options: AutomationOptions): Promise<void> {
  return withStore(options, async (store) => {
    const found = findScript(store, name);
    if (found.kind === "library") throw new UsageError(`${name} is a library, and has no settings`);
    const values = options.setting?.map(([key, text]) => [key, toValue(found, key, text)] as const);
    await store.scripts.update(found.id, {
      enabled: options.off ? false : options.on,
      settingValues: values && Object.fromEntries(values),
    });
    if (options.newToken) await store.scripts.replaceToken(found.id);
    const script = store.scripts.get(found.id);
    printTable([
      [script.name, script.enabled ? "on" : "off", ""],
      ["webhook", webhookPath(script), ""],
      ...script.settings.map((it) => [
        `${it.name} (${it.type}${it.required ? ", required" : ""})`,
        String(new Map(Object.entries(script.settingValues)).get(it.name) ?? it.default ?? "-"),
        it.label ?? "",
      ]),
    ]);
  });
}

async function settings(options: ServerOptions): Promise<void> {
  const { privateNetworks: rule, timeZone } = options;
  const config = await withStore(
    options,
    async (store) => {
      await store.configure({ allowPrivateNetworks: rule && rule === "allow", timeZone });
      return store.config();
    },
    { mustExist: !rule && !timeZone },
  );
  printTable([
    ["private networks", config.allowPrivateNetworks ? "allow" : "refuse"],
    ["time zone", config.timeZone],
  ]);
}

async function listSecrets(options: DataOptions): Promise<void> {
  const secrets = await withStore(options, (store) => store.secrets.list());
  const problem = "cannot be read: its key is not in secret.key";
  printTable(secrets.map(({ name, source, readable }) => [name, source, readable ? "" : problem]));
}

/** Not from an argument, which would stay in the shell's history and show in the process list. */
async function setSecret(name: string, options: DataOptions): Promise<void> {
  if (process.stdin.isTTY) stderr.line("Type the value, then Enter and Ctrl-D.");
  const value = (await readText("-", 2 * sideporchLimits.secretBytes)).replace(/\r?\n$/, "");
  await withStore(options, (store) => store.secrets.set(name, value), mayCreate);
}
