import type { Api } from "../api/declare.js";
import type { OutlineEntry, OutlineField, OutlineOptions, OutlineType } from "./outline.js";
import { codeSpan, entryLines, longestBacktickRun, proseLine, proseLines } from "./prose.js";
import { outlineApi } from "./walk.js";

export interface ReferenceOptions extends OutlineOptions {
  /** The page's heading. The default is "API reference". */
  readonly title?: string;
}

/** Writes a reference page in Markdown: a section for each namespace, then the named types. */
export function markdownReference(api: Api<never>, options: ReferenceOptions = {}): string {
  const { entries, types } = outlineApi(api, options);
  const fenceLanguage = options.language === "javascript" ? "ts" : "lua";
  const sections = new Map<string, string[]>([["[]", ["## Globals"]]]);
  for (const entry of entries) {
    if (entry.kind === "namespace") {
      const heading = [`## ${codeSpan(entry.name)}`, ...paragraphs(entry.description)];
      sections.set(JSON.stringify(entry.path), heading);
    } else {
      const section = sections.get(JSON.stringify(entry.path.slice(0, -1)))!;
      section.push(...entryBlocks(entry, fenceLanguage));
    }
  }
  const filled = [...sections.values(), ["## Types", ...types.flatMap(typeBlocks)]].filter(
    (section) => section.length > 1,
  );
  const title = `# ${proseLine(options.title ?? "API reference")}`;
  return `${[title, ...filled.flat()].filter(Boolean).join("\n\n")}\n`;
}

function entryBlocks(entry: OutlineEntry, fenceLanguage: string): string[] {
  const [main, ...overloads] = entry.signatures;
  const value = entry.value === undefined ? "" : ` = ${entry.value}`;
  const code = entry.name + (main?.text ?? `: ${entry.type}${value}`);
  const fence = "`".repeat(Math.max(3, longestBacktickRun(code) + 1));
  const returns = (main?.returns ?? []).filter(({ description }) => description !== "");
  const params = main?.params ?? [];
  return [
    `### ${codeSpan(entry.name)}`,
    `${fence}${fenceLanguage} signature\n${code}\n${fence}`,
    entryLines(entry).join("\n"),
    params.some(({ description }) => description !== "") ? fieldTable("Parameter", params) : "",
    ...returns.map(
      ({ type, description }) => `Returns ${codeSpan(type)}: ${proseLine(description)}`,
    ),
    table(
      ["Form", "Description"],
      overloads.map((form) => [codeSpan(entry.name + form.text), proseLine(form.description)]),
    ),
  ];
}

function typeBlocks({ name, description, type, fields }: OutlineType): string[] {
  const body = fields ? fieldTable("Field", fields) : codeSpan(type);
  return [`### ${codeSpan(name)}`, ...paragraphs(description), body];
}

function paragraphs(description: string): string[] {
  const lines = proseLines(description);
  return lines.length > 0 ? [lines.join("\n")] : [];
}

function fieldTable(heading: string, fields: readonly OutlineField[]): string {
  const rows = fields.map(({ name, type, description, optional, rest }) => [
    codeSpan(rest ? `...${name}` : name) + (optional ? " (optional)" : ""),
    codeSpan(type),
    proseLine(description),
  ]);
  return table([heading, "Type", "Description"], rows);
}

function table(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  if (rows.length === 0) return "";
  // A bar ends its cell even inside a code span.
  const toCell = (text: string): string => text.replace(/(?<!\\)\|/g, "\\|");
  return [headings, headings.map(() => "---"), ...rows]
    .map((row) => `| ${row.map(toCell).join(" | ")} |`)
    .join("\n");
}
