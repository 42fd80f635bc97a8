import { describeError, Float, ScriptFunction, toDisplayText } from "@tidelock/core";
import type { OutputLine, Profile, Result, ScriptError, Source, Value } from "@tidelock/core";
import { setExitCode } from "./exit.js";
import { printJson, toJson } from "./json.js";
import { counted, formatCount, formatMs, formatSize } from "./quantities.js";
import { stderr, stdout } from "./terminal.js";

const MAX_MESSAGE_LENGTH = 4_000;
const MAX_LINE_LENGTH = 160;
const MAX_RETURNED_LENGTH = 60;
const PROFILE_ROWS = 15;

/** The scripts whose lines can be shown, by the names that they ran under. */
export type Scripts = readonly { readonly name: string; readonly source: Source }[];

export interface ReportOptions {
  readonly json?: boolean;
}

/** For a run's `onOutput`: prints lines as they come, unless they are to appear in JSON. */
export function outputListener({ json }: ReportOptions): ((line: OutputLine) => void) | undefined {
  return json ? undefined : (line) => stdout.scriptLine(line);
}

/**
 * Ends a command that ran one script, and sets the exit code. With `--json` it prints `result`,
 * with any fields that the command has added to it; otherwise the error, profile and summary.
 */
export function report(result: Result, scripts: Scripts, { json }: ReportOptions): void {
  setExitCode(result.status);
  if (json) return printJson(result);
  if (result.error) printError(result.error, scripts, result.limit);
  if (result.profile) printProfile(result.profile, scripts);
  stderr.line(summaryOf(result), "dim");
}

/** Prints a problem that has no place in a script. */
export function printProblem(message: string): void {
  stderr.line(`error: ${message}`, "red");
}

/** Prints an error with its source line, and the calls that led there if there are any. */
export function printError(error: ScriptError, scripts: Scripts, limit?: string): void {
  const label = limit === undefined ? "error" : `limit (${limit})`;
  stderr.line(`${label}: ${clip(describeError(error), MAX_MESSAGE_LENGTH)}`, "red");
  const code = lineReader(scripts)(error.file, error.line);
  if (code !== undefined) stderr.line(`  ${error.line} | ${code}`);
  const calls = error.traceback.split("\n").filter((call) => !call.startsWith("[native]"));
  if (calls.length < 2) return;
  for (const call of calls) stderr.line(`    ${clip(call, 2 * MAX_LINE_LENGTH)}`, "dim");
}

/** One line: how the unit ended and what it used. */
export function summaryOf({ status, values, output, usage }: Result): string {
  const returned = clip(values.map(preview).join(", "), MAX_RETURNED_LENGTH);
  const used = [
    counted(usage.instructions, "instruction"),
    formatMs(usage.elapsedMs),
    `${formatSize(usage.peakMemoryBytes)} peak memory`,
    ...(usage.hostCalls > 0 ? [counted(usage.hostCalls, "host call")] : []),
    ...(output.at(-1)?.truncated ? ["output truncated"] : []),
  ];
  const ending = { ok: "ok", error: "failed", limit: "stopped" }[status];
  return `${ending}${values.length > 0 ? `, returned ${returned}` : ""}: ${used.join(", ")}`;
}

export function printProfile({ lines, hostFunctions }: Profile, scripts: Scripts): void {
  const total = lines.reduce((sum, { instructions }) => sum + instructions, 0);
  const lineAt = lineReader(scripts);
  printTable(["instructions", "share", "line"], lines, ({ file, line, instructions }) => [
    formatCount(instructions),
    `${((100 * instructions) / (total || 1)).toFixed(1)}%`,
    `${clip(file, MAX_LINE_LENGTH)}:${line}  ${lineAt(file, line) ?? ""}`.trimEnd(),
  ]);
  printTable(["time", "calls", "host function"], hostFunctions, ({ name, calls, elapsedMs }) => [
    formatMs(elapsedMs),
    formatCount(calls),
    name,
  ]);
}

type Cells = readonly [figure: string, figure: string, subject: string];

function printTable<Row>(
  headings: Cells,
  rows: readonly Row[],
  toCells: (row: Row) => Cells,
): void {
  if (rows.length === 0) return;
  const layOut = ([a, b, c]: Cells): string => `${a.padStart(14)} ${b.padStart(9)}  ${c}`;
  stderr.line(layOut(headings), "cyan");
  for (const row of rows.slice(0, PROFILE_ROWS)) stderr.line(layOut(toCells(row)));
  const hidden = rows.length - PROFILE_ROWS;
  if (hidden > 0) stderr.line(layOut(["", "", `and ${hidden} more; --json has them all`]), "dim");
}

function lineReader(scripts: Scripts): (file?: string, line?: number) => string | undefined {
  const split = new Map<Source, string[]>();
  return (file, line) => {
    const source = scripts.find(({ name }) => name === file)?.source;
    if (source === undefined || line === undefined) return undefined;
    if (!split.has(source)) split.set(source, toDisplayText(source).split(/\r\n?|\n/));
    const code = split.get(source)![line - 1]?.trim();
    return code ? clip(code, MAX_LINE_LENGTH) : undefined;
  };
}

function preview(value: Value): string {
  if (value === undefined) return "nothing";
  if (typeof value === "string") return toJson(value.slice(0, MAX_RETURNED_LENGTH));
  if (typeof value === "number" && !Number.isFinite(value)) return String(value);
  if (typeof value !== "object" || value === null || value instanceof Float) return toJson(value);
  if (value instanceof Uint8Array) return counted(value.length, "byte");
  if (value instanceof ScriptFunction) return "a function";
  if (value instanceof Map) return "a map";
  return Array.isArray(value) ? `a list of ${formatCount(value.length)}` : "a record";
}

function clip(text: string, maxLength: number): string {
  return text.length > maxLength ? `${text.slice(0, maxLength)}…` : text;
}
