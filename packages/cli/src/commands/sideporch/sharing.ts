import { sideporchLimits } from "@tidelock/host-sideporch";
import type { ClashChoice, ExportOptions, ImportResult, Store } from "@tidelock/host-sideporch";
import { Option, type Command } from "commander";
import { readText } from "../../shared/files.js";
import { stderr, stdout } from "../../shared/terminal.js";
import { action, dataOption, findScript, withStore, type DataOptions } from "./common.js";

/** The commands that move scripts between servers. */
export function defineSharing(parent: Command): void {
  const command = (name: string, description: string): Command =>
    parent.command(name).description(description).addOption(dataOption().makeOptionMandatory());

  command("import", "add the scripts of a .sideporch.json file, switched off")
    .argument("<file>", "the file, or - for standard input")
    .addOption(
      new Option("--on-clash <choice>", "what to do when a name is taken")
        .choices(["skip", "replace", "copy"])
        .default("skip"),
    )
    .action(action(importFile));
  command("export", "print scripts, with the libraries they require, as a .sideporch.json file")
    .argument("[scripts...]", "their names or ids (default: all)")
    .option("--description <text>")
    .option("--author <text>")
    .option("--license <text>")
    .option("--homepage <url>")
    .action(action(exportFile));
  command("backup", "copy everything into a new directory, which --data then opens")
    .argument("<dir>")
    .option("--without-key", "leave out secret.key, to keep it somewhere else")
    .action(action(backup));
}

export function warnOfMissing({ missingSecrets, missingLibraries }: ImportResult): void {
  for (const name of missingSecrets) stderr.line(`The secret ${name} is not set.`, "yellow");
  for (const name of missingLibraries) stderr.line(`The library ${name} is missing.`, "yellow");
}

async function importFile(
  path: string,
  options: DataOptions & { onClash: ClashChoice },
): Promise<void> {
  const file = await readText(path, sideporchLimits.sharedFileBytes);
  const importInto = (store: Store): Promise<ImportResult> =>
    store.import(file, { onClash: options.onClash });
  const result = await withStore(options, importInto, { mustExist: false });
  for (const { outcome, kind, name } of result.items) stdout.line(`${outcome} ${kind} ${name}`);
  warnOfMissing(result);
  const off = result.items.find((it) => it.kind === "automation" && it.outcome !== "skipped");
  if (!off) return;
  const hint = `tidelock sideporch configure ${off.id} --on --data ${options.data}`;
  stderr.line(`Automations arrive switched off. To switch ${off.name} on: ${hint}`, "dim");
}

async function exportFile(names: string[], options: DataOptions & ExportOptions): Promise<void> {
  const { data, ...about } = options;
  const file = await withStore({ data }, (store) => {
    const scripts =
      names.length > 0 ? names.map((it) => findScript(store, it)) : store.scripts.list();
    return store.export(
      scripts.map(({ id }) => id),
      about,
    );
  });
  stdout.text(`${JSON.stringify(file, undefined, 2)}\n`);
}

async function backup(to: string, options: DataOptions & { withoutKey?: boolean }): Promise<void> {
  await withStore(options, (store) => store.backup(to, { withoutKey: options.withoutKey }));
  stdout.line(`Backed up to ${to}.`);
}
