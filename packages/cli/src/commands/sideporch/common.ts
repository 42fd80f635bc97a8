import { openStore, sideporchLimits, SideporchError } from "@tidelock/host-sideporch";
import type { RunEntry, ScriptSummary, Store } from "@tidelock/host-sideporch";
import { InvalidArgumentError, Option } from "commander";
import { UsageError } from "../../shared/exit.js";
import { readText } from "../../shared/files.js";
import { stdout } from "../../shared/terminal.js";

export interface DataOptions {
  readonly data: string;
}

export type Pairs = readonly (readonly [name: string, value: string])[];

export function dataOption(): Option {
  return new Option("--data <dir>", "the data directory").env("SIDEPORCH_DATA");
}

export function luaEngineOption(): Option {
  return new Option("--engine <name>").choices(["wasmoon", "fengari"]).default("wasmoon");
}

/** Collects repeated `NAME=VALUE` arguments. */
export function collectPair(text: string, earlier: Pairs = []): Pairs {
  const at = text.indexOf("=");
  if (at < 1) throw new InvalidArgumentError("Write it as NAME=VALUE.");
  return [...earlier, [text.slice(0, at), text.slice(at + 1)]];
}

/** An action whose refusals by the host are reported as the user's mistake. */
export function action<Args extends unknown[]>(
  run: (...args: Args) => unknown,
): (...args: Args) => Promise<void> {
  return async (...args) => {
    try {
      await run(...args);
    } catch (error) {
      throw error instanceof SideporchError ? new UsageError(error.message) : error;
    }
  };
}

export async function withStore<T>(
  { data }: DataOptions,
  use: (store: Store) => T | Promise<T>,
  { mustExist = true } = {},
): Promise<T> {
  const store = openStore(data, { mustExist });
  try {
    return await use(store);
  } finally {
    await store.close();
  }
}

export function readSource(path: string): Promise<string> {
  return readText(path, sideporchLimits.sourceBytes);
}

/** The script that a user means by an id or a name. */
export function findScript(store: Store, given: string): ScriptSummary {
  const scripts = store.scripts.list();
  const byId = scripts.find(({ id }) => String(id) === given);
  const [named, ...others] = scripts.filter(
    ({ name }) => name.toLowerCase() === given.toLowerCase(),
  );
  if (byId) return byId;
  if (!named) throw new UsageError(`there is no script "${given}"; see tidelock sideporch list`);
  if (others.length === 0) return named;
  const ids = [named, ...others].map(({ id }) => id).join(", ");
  throw new UsageError(`several scripts are named "${given}"; use one of their ids: ${ids}`);
}

export function printLog({ output, error }: RunEntry): void {
  if (output !== "") stdout.line(output.replace(/^/gm, "  "), "dim");
  if (error !== null) stdout.line(`  error: ${error}`, "red");
}

export function printTable(rows: readonly (readonly string[])[]): void {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]!.length));
  const widths = rows[0]?.map((_, column) => widthOf(column)) ?? [];
  for (const row of rows) {
    stdout.line(
      row
        .map((cell, column) => cell.padEnd(widths[column]!))
        .join("  ")
        .trimEnd(),
    );
  }
}
