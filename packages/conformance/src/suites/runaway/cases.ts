import type { Case, PerLanguage } from "../../case.js";
import { scriptsIn, type CaseFile } from "../case-files.js";
import { lua54 } from "../contract/common.js";
import { runaway as folder } from "../embedded.js";
import { conditions, type Condition } from "./conditions.js";

/**
 * A file under `cases/runaway`. Its first line lists the outcomes that it may have, and its second
 * says what it does, with any condition on an outcome.
 */
export interface Runaway {
  readonly source: Uint8Array;
  readonly outcomes: readonly string[];
  readonly condition?: {
    readonly outcome: string;
    readonly text: string;
    readonly holds: Condition;
  };
}

export interface RunawayCase extends Case {
  readonly scripts: PerLanguage<Runaway>;
}

function parse({ fileName, bytes, comments: [first = "", second = ""] }: CaseFile): Runaway {
  const outcomes = /^expect: (.+)/.exec(first)?.[1]?.split(" | ");
  if (!outcomes || !second) throw new Error(`${fileName} must start with "expect:" and a sentence`);
  const [, outcome, text] = /\((\w+) only if (.+)\)/.exec(second) ?? [];
  if (!outcome || !text) return { source: bytes, outcomes };
  const holds = conditions[text];
  if (!holds) throw new Error(`${fileName}: nothing checks that ${text}`);
  return { source: bytes, outcomes, condition: { outcome, text, holds } };
}

export const cases: RunawayCase[] = scriptsIn(folder).map(([id, files]) => {
  const scripts = Object.entries(files).map(([language, file]) => [language, parse(file)] as const);
  const behaviour = Object.values(files)[0]!.comments[1]!;
  const needs = behaviour.startsWith("Lua 5.4 only") ? lua54 : undefined;
  return { id, behaviour, needs, scripts: Object.fromEntries(scripts) };
});
