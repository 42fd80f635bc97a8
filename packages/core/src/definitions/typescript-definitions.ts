import type { Api } from "../api/declare.js";
import { annotate } from "./dialect.js";
import { javaScript, propertyKey } from "./javascript-dialect.js";
import type { DefinitionOptions, OutlineEntry, OutlineSignature, OutlineType } from "./outline.js";
import { entryLines, proseLine, proseLines } from "./prose.js";
import { outlineApi } from "./walk.js";

/** A namespace with one of these names adds to the built-in object's interface. */
const builtInInterfaces = new Map([
  ["Array", "ArrayConstructor"],
  ["console", "Console"],
  ["JSON", "JSON"],
  ["Math", "Math"],
  ["Number", "NumberConstructor"],
  ["Object", "ObjectConstructor"],
  ["String", "StringConstructor"],
]);

/** Written as the DOM's own types write it, so that the two can be loaded together. */
const consoleLines = [
  "interface Console {",
  ...["debug", "error", "info", "log", "warn"].map((name) => `  ${name}(...data: any[]): void;`),
  "}",
  "var console: Console;",
];

/**
 * Writes a `.d.ts` file for the authors of JavaScript scripts. The API becomes globals, and its
 * named types the file's exports.
 */
export function typeScriptDefinitions(api: Api<never>, options: DefinitionOptions = {}): string {
  const { entries, types } = outlineApi(api, { ...options, language: "javascript" });
  const globals = [...membersOf([], entries), ...consoleLines];
  const blocks = [
    ...types.map(typeBlock),
    ["declare global {", ...indent(globals), "}"],
    ["export {};"],
  ];
  return `${blocks.map((block) => block.join("\n")).join("\n\n")}\n`;
}

function typeBlock({ name, description, type, fields }: OutlineType): string[] {
  const help = comment(proseLines(description));
  if (fields === undefined) return [...help, `export type ${name} = ${type};`];
  const lines = fields.flatMap((field) => [
    ...comment(proseLines(field.description)),
    `${annotate(propertyKey(field.name), field)};`,
  ]);
  return [...help, `export interface ${name} {`, ...indent(lines), "}"];
}

/** `entries` are all that lie under `path`, each namespace followed by its own. */
function membersOf(path: readonly string[], entries: readonly OutlineEntry[]): string[] {
  const starts = entries.flatMap((entry, at) => (entry.path.length === path.length + 1 ? at : []));
  return starts.flatMap((start, index) => {
    const entry = entries[start]!;
    const members = indent(membersOf(entry.path, entries.slice(start + 1, starts[index + 1])));
    return path.length === 0 ? globalLines(entry, members) : propertyLines(entry, members);
  });
}

function globalLines(entry: OutlineEntry, members: string[]): string[] {
  if (!javaScript.isVariable(entry.path[0]!))
    return [`// TypeScript cannot declare ${entry.name}.`];
  const builtIn = entry.kind === "namespace" && builtInInterfaces.get(entry.name);
  if (builtIn) return [`interface ${builtIn} {`, ...members, "}"];
  const keyword = entry.kind === "function" ? "function" : "const";
  return declarationLines(`${keyword} ${entry.name}`, entry, members);
}

function propertyLines(entry: OutlineEntry, members: string[]): string[] {
  const key = propertyKey(entry.path.at(-1)!);
  return declarationLines(entry.kind === "function" ? key : `readonly ${key}`, entry, members);
}

function declarationLines(head: string, entry: OutlineEntry, members: string[]): string[] {
  if (entry.kind === "function") {
    // TypeScript takes the first form that fits, so the general one goes last.
    const forms = [...entry.signatures.slice(1), entry.signatures[0]!];
    return forms.flatMap((form) => [...functionComment(entry, form), `${head}${form.text};`]);
  }
  const help = comment(entryLines(entry));
  return entry.kind === "constant"
    ? [...help, `${head}: ${entry.type};`]
    : [...help, `${head}: {`, ...members, "};"];
}

function functionComment(entry: OutlineEntry, form: OutlineSignature): string[] {
  const returns = proseLine(form.returns.map(({ description }) => description).join("\n"));
  return comment([
    ...entryLines(entry, form.description || entry.description),
    ...form.params
      .filter(({ description }) => description !== "")
      .map(({ name, description }) => `@param ${name} - ${proseLine(description)}`),
    ...(returns === "" ? [] : [`@returns - ${returns}`]),
  ]);
}

function comment(lines: readonly string[]): string[] {
  const safe = lines.map((line) => line.replaceAll("*/", "*\\/"));
  if (safe.length <= 1) return safe.map((line) => `/** ${line} */`);
  return ["/**", ...safe.map((line) => ` * ${line}`.trimEnd()), " */"];
}

function indent(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}
