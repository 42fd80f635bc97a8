import type { Api } from "../api/declare.js";
import { toIdentifier, wordSet } from "./dialect.js";
import { fieldKey } from "./lua-dialect.js";
import type { DefinitionOptions, OutlineEntry, OutlineField } from "./outline.js";
import type { OutlineSignature, OutlineType } from "./outline.js";
import { entryLines, proseLine, proseLines } from "./prose.js";
import { outlineApi } from "./walk.js";

/** A namespace with one of these names extends the library and must not replace it. */
const libraries = wordSet("coroutine math string table utf8");

/** A bare field with one of these names would be read as the next word's visibility. */
const visibilities = wordSet("package private protected public");

/**
 * Writes definitions for the Lua language server. Saved as a `.lua` file beside the scripts, they
 * give authors completion, hover help and type checks.
 */
export function luaDefinitions(api: Api<never>, options: DefinitionOptions = {}): string {
  const { entries, types } = outlineApi(api, { ...options, language: "lua" });
  const blocks = [["---@meta"], ...types.map(typeBlock), ...entries.flatMap(entryBlocks)];
  return `${blocks.map((block) => block.join("\n")).join("\n\n")}\n`;
}

function typeBlock({ name, description, type, fields }: OutlineType): string[] {
  const help = comment(proseLines(description));
  if (fields === undefined) return [...help, `---@alias ${name} ${type}`];
  const key = (field: string): string =>
    visibilities.has(field) ? `public ${field}` : fieldKey(field);
  const lines = fields.map((field) => fieldTag("field", key(field.name), field));
  return [...help, `---@class ${name}`, ...lines];
}

function entryBlocks(entry: OutlineEntry): string[][] {
  const { kind, name, path } = entry;
  if (kind === "function") return entry.signatures.map((form) => functionBlock(entry, form));
  const help = comment(entryLines(entry));
  if (kind === "constant") {
    return [[...help, `---@type ${entry.type}`, `${name} = ${entry.value ?? "nil"}`]];
  }
  if (libraries.has(name)) return [];
  // As a class, the table has its misspelt members reported.
  const className = ["api", ...path].map((part) => toIdentifier(part, () => true)).join(".");
  return [[...help, `---@class ${className}`, `${name} = {}`]];
}

function functionBlock(entry: OutlineEntry, form: OutlineSignature): string[] {
  const nameOf = (param: OutlineField): string => (param.rest ? "..." : param.name);
  const params = form.params.map(nameOf).join(", ");
  return [
    ...comment(entryLines(entry, form.description || entry.description)),
    ...form.params.map((param) => fieldTag("param", nameOf(param), param)),
    ...form.returns.map(({ type, description }) => tag(`return ${type}`, description)),
    entry.name.includes("[")
      ? `${entry.name} = function(${params}) end`
      : `function ${entry.name}(${params}) end`,
  ];
}

function fieldTag(kind: string, name: string, field: OutlineField): string {
  return tag(`${kind} ${name}${field.optional ? "?" : ""} ${field.type}`, field.description);
}

function tag(annotation: string, description: string): string {
  const help = proseLine(description);
  return help === "" ? `---@${annotation}` : `---@${annotation} # ${help}`;
}

function comment(lines: readonly string[]): string[] {
  return lines.map((line) => `--- ${line}`.trimEnd());
}
