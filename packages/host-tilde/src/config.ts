import { readFile } from "node:fs/promises";
import { TidelockError } from "@tidelock/core";
import { parse, TomlError } from "smol-toml";

/** The `[scripting]` table of `config.toml`, under the names it has there. */
export interface ScriptingConfig {
  /** With `false`, no engine starts and the folder is left alone. */
  readonly enabled: boolean;
  /** The budget of one unit. */
  readonly max_instructions: number;
  /** Whether each load writes the files for the Lua language server. */
  readonly write_definitions: boolean;
}

export const defaultConfig: ScriptingConfig = Object.freeze({
  enabled: true,
  max_instructions: 10_000_000,
  write_definitions: false,
});

type Rule = readonly [expected: string, accepts: (value: unknown) => boolean];

const flag: Rule = ["true or false", (value) => typeof value === "boolean"];
const rules: Record<keyof ScriptingConfig, Rule> = {
  enabled: flag,
  max_instructions: [
    `a whole number from 1 to ${Number.MAX_SAFE_INTEGER}`,
    (value) => Number.isSafeInteger(value) && (value as number) >= 1,
  ],
  write_definitions: flag,
};

/** Reads `[scripting]` from a TOML file. The other tables are the program's, and are ignored. */
export async function readConfig(path: string): Promise<ScriptingConfig> {
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(await readFile(path));
  } catch (cause) {
    const problem = cause instanceof TypeError ? "it is not UTF-8" : (cause as Error).message;
    throw new TidelockError("INVALID_OPTION", `cannot read ${path}: ${problem}`, { cause });
  }
  return parseConfig(text, path);
}

/** {@link readConfig} for text. `file` is the name that errors show. */
export function parseConfig(text: string, file = "config.toml"): ScriptingConfig {
  try {
    return resolveConfig(parse(text, { integersAsBigInt: "asNeeded" }).scripting, `${file}: `);
  } catch (cause) {
    if (!(cause instanceof TomlError)) throw cause;
    const message = `${file}:${cause.line}: ${cause.message.trimEnd()}`;
    throw new TidelockError("INVALID_OPTION", message, { cause });
  }
}

export function resolveConfig(table: unknown = {}, where = ""): ScriptingConfig {
  const refuse = (problem: string): never => {
    throw new TidelockError("INVALID_OPTION", where + problem);
  };
  if (show(table) !== "a table") refuse(`scripting must be a table, but is ${show(table)}`);
  const given = Object.entries(table as object).filter(([, value]) => value !== undefined);
  for (const [key, value] of given) {
    if (!Object.hasOwn(rules, key)) {
      refuse(`[scripting] has no key ${show(key)}; its keys are ${Object.keys(rules).join(", ")}`);
    }
    const [expected, accepts] = rules[key as keyof ScriptingConfig];
    if (!accepts(value)) refuse(`scripting.${key} must be ${expected}, but is ${show(value)}`);
  }
  return { ...defaultConfig, ...Object.fromEntries(given) };
}

function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value !== "object" || value === null) return String(value);
  return Array.isArray(value) ? "an array" : value instanceof Date ? "a date" : "a table";
}
