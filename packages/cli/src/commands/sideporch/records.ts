import type { ScriptSummary } from "@tidelock/host-sideporch";
import type { Command } from "commander";
import { UsageError } from "../../shared/exit.js";
import { parseCount } from "../../shared/quantities.js";
import { stdout } from "../../shared/terminal.js";
import { action, dataOption, findScript, printLog, printTable, withStore } from "./common.js";
import type { DataOptions } from "./common.js";

interface Options extends DataOptions {
  readonly json?: boolean;
}

const timeOf = (ms: number): string => new Date(ms).toISOString().replace(/\.\d+/, "");

/** The commands that show scripts, their runs and their history. */
export function defineRecords(parent: Command): void {
  const command = (name: string, description: string): Command =>
    parent.command(name).description(description).addOption(dataOption().makeOptionMandatory());
  const listing = (name: string, description: string): Command =>
    command(name, description).option("--json", "print JSON");

  listing("list", "list the automations and libraries").action(action(list));
  listing("runs", "show an automation's newest 100 runs, oldest first")
    .argument("<script>", "its name or id")
    .action(action(runs));
  listing("history", "list a script's newest 50 versions, or print one")
    .argument("<script>", "its name or id")
    .argument("[version]", "the version to print", parseCount)
    .action(action(history));
  command("restore", "save an earlier version of a script anew")
    .argument("<script>", "its name or id")
    .argument("<version>", "a number from its history", parseCount)
    .action(action(restore));
  command("delete", "delete a script with its history, runs and saved data")
    .argument("<script>", "its name or id")
    .action(action(remove));
}

function stateOf({ kind, enabled }: ScriptSummary): string {
  if (kind === "library") return kind;
  return enabled ? "on" : "off";
}

async function list(options: Options): Promise<void> {
  const scripts = await withStore(options, (store) => store.scripts.list());
  if (options.json) return stdout.line(JSON.stringify(scripts));
  printTable([
    ["id", "name", "state", "last error"],
    ...scripts.map((it) => [String(it.id), it.name, stateOf(it), it.lastError ?? ""]),
  ]);
}

async function runs(name: string, options: Options): Promise<void> {
  const entries = await withStore(options, (store) =>
    store.scripts.runs(findScript(store, name).id).reverse(),
  );
  if (options.json) return stdout.line(JSON.stringify(entries));
  if (entries.length === 0) stdout.line("No runs yet. Calls that log nothing are not kept.");
  for (const entry of entries) {
    const ms = (entry.duration_us / 1000).toFixed(1);
    stdout.line(`${timeOf(entry.started_at)}  ${entry.trigger}  ${ms} ms`);
    printLog(entry);
  }
}

async function history(name: string, id: number | undefined, options: Options): Promise<void> {
  const versions = await withStore(options, (store) =>
    store.scripts.history(findScript(store, name).id),
  );
  if (id !== undefined) {
    const version = versions.find((it) => it.id === id);
    if (!version) throw new UsageError(`${name} has no version ${id}`);
    return options.json ? stdout.line(JSON.stringify(version)) : stdout.text(version.source);
  }
  if (options.json) return stdout.line(JSON.stringify(versions));
  printTable([
    ["version", "saved", "with", "by"],
    ...versions.map((it) => [String(it.id), timeOf(it.saved_at), it.saved_with, it.saved_by ?? ""]),
  ]);
}

async function restore(name: string, version: number, options: Options): Promise<void> {
  const script = await withStore(options, (store) =>
    store.scripts.restore(findScript(store, name).id, version),
  );
  stdout.line(`Restored version ${version} of ${script.name}.`);
}

function remove(name: string, options: Options): Promise<void> {
  return withStore(options, async (store) => {
    const script = findScript(store, name);
    await store.scripts.delete(script.id);
    stdout.line(`Deleted ${script.name}.`);
  });
}
