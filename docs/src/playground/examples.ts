import type { Allowances } from "./budgets.js";
import type { Language } from "./engines.js";

export interface Example {
  readonly group: string;
  readonly title: string;
  /** The name of its file in each language, without the ending. */
  readonly name: string;
  /** Where it needs other limits than the defaults to make its point. */
  readonly allowances?: Partial<Allowances>;
}

const garden = "Garden automations";
const runaway = "Runaway scripts";
const other = "Other";
const endless = { instructions: Infinity, timeMs: Infinity };

export const examples: readonly Example[] = [
  { group: garden, name: "fill-beds", title: "Fill the beds" },
  { group: garden, name: "hedge-along-path", title: "Plant a hedge" },
  { group: garden, name: "water-the-lawn", title: "Water the lawn" },
  { group: garden, name: "spacing-check", title: "Thin out crowded plants" },
  { group: garden, name: "cost-sheet", title: "Print a cost sheet" },
  { group: runaway, name: "runaway-loop", title: "Catch the stop and retry" },
  {
    group: runaway,
    name: "runaway-pattern",
    title: "Backtrack for ever",
    allowances: { timeMs: 1_000 },
  },
  {
    group: runaway,
    name: "runaway-memory",
    title: "Hoard memory",
    allowances: { memoryBytes: 16 * 2 ** 20 },
  },
  { group: runaway, name: "runaway-string", title: "Double a string" },
  {
    group: runaway,
    name: "runaway-planting",
    title: "Plant until you press Stop",
    allowances: endless,
  },
  { group: other, name: "sudoku", title: "Solve a sudoku", allowances: { instructions: 1e7 } },
  { group: other, name: "scratch", title: "Write your own" },
];

const files = import.meta.glob<string>(
  ["./examples/*", "../../../examples/*.lua", "../../../examples/garden/*.lua"],
  { query: "?raw", import: "default", eager: true },
);
const sources = new Map(
  Object.entries(files).map(([path, text]) => [path.split("/").at(-1), text]),
);

export function fileOf({ name }: Example, language: Language): string {
  return `${name}.${language === "lua" ? "lua" : "js"}`;
}

/** Gives `undefined` if the example has not been written in this language. */
export function sourceOf(example: Example, language: Language): string | undefined {
  return sources.get(fileOf(example, language));
}

export function examplesIn(language: Language): Example[] {
  return examples.filter((example) => sourceOf(example, language) !== undefined);
}
