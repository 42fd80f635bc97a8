import type { OutlineEntry } from "./outline.js";

const lineBreak = /\r\n|[\n\r\u2028\u2029]/;
const codeOrMarkup = /(`[^`]+`)(?!`)|[\\`*[\]<&~|@]|(?<![a-z\d])_|_(?![a-z\d])/gi;
const blockMarker = /^(\d*)((?<=\d)[.)]|(?<!\d)[#>+=:-])/;

/**
 * A description as lines of Markdown, which editors render too. Only `code spans` keep a meaning.
 * No line starts with a character that a documentation comment would act on.
 */
export function proseLines(text: string): string[] {
  if (text.trim() === "") return [];
  return text
    .trim()
    .split(lineBreak)
    .map((line) =>
      line
        .replace(/\p{Cc}/gu, " ")
        .trim()
        .replace(codeOrMarkup, (markup, code?: string) => code ?? `\\${markup}`)
        .replace(blockMarker, "$1\\$2"),
    );
}

/** A description for a place that holds one line. */
export function proseLine(text: string): string {
  return proseLines(text).filter(Boolean).join(" ");
}

/** Any text as a Markdown code span. */
export function codeSpan(text: string): string {
  const line = text.replace(/[\p{Cc}\u2028\u2029]/gu, " ");
  const fence = "`".repeat(longestBacktickRun(line) + 1);
  return fence.length > 1 ? `${fence} ${line} ${fence}` : `\`${line}\``;
}

export function longestBacktickRun(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}

/** An entry's description, then what calling it takes. */
export function entryLines(entry: OutlineEntry, description = entry.description): string[] {
  const { capability, quota } = entry;
  const terms = [
    capability === undefined ? "" : `Needs the capability ${codeSpan(capability)}.`,
    quota === undefined ? "" : `Counts against the quota ${codeSpan(quota)}.`,
  ].filter(Boolean);
  const lines = proseLines(description);
  if (terms.length === 0) return lines;
  return [...lines, ...(lines.length > 0 ? [""] : []), terms.join(" ")];
}
