import type { Manifest } from "@tidelock/core";
import type { Counts } from "../report.js";
import type { Failure } from "../run-case.js";

const MAX_SCRIPT_LINES = 60;
const MAX_LINE_LENGTH = 200;

/** Spells out the characters that a terminal would act on or that XML cannot hold. */
export function printable(text: string): string {
  return text.replace(
    /(?![\t\n])[\p{Cc}\p{Cs}\p{Bidi_Control}\uFFFE\uFFFF]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export function indent(text: string, spaces: number): string {
  return text.replace(/^(?=.)/gm, " ".repeat(spaces));
}

export function describeFailure({ message, script, expected, actual }: Failure): string {
  const sections = Object.entries({ Script: abridge(script), Expected: expected, Happened: actual })
    .filter(([, text]) => text !== "")
    .map(([title, text]) => `${title}:\n${indent(text, 2)}`);
  return printable([`${message}\n`, ...sections].join("\n"));
}

function abridge(script: string): string {
  const lines = script.trimEnd().split("\n");
  const shown = lines
    .slice(0, MAX_SCRIPT_LINES)
    .map((line) => (line.length > MAX_LINE_LENGTH ? `${line.slice(0, MAX_LINE_LENGTH)}…` : line));
  if (lines.length > shown.length) shown.push(`… and ${lines.length - shown.length} more lines`);
  return shown.join("\n");
}

export function describeCounts({ passed, failed, unsupported }: Counts): string {
  return `${passed} passed, ${failed} failed, ${unsupported} unsupported`;
}

export function describeEngine({ name, language, version }: Manifest): string {
  return printable(`${name} (${language} ${version})`);
}

export function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): [string, T[]][] {
  const keys = [...new Set(items.map(keyOf))];
  return keys.map((key) => [key, items.filter((item) => keyOf(item) === key)]);
}
