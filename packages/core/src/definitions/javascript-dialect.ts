import { annotate, grouped, toIdentifier, wordSet, type Dialect, type Scalar } from "./dialect.js";
import type { OutlineField } from "./outline.js";

const keywords = wordSet(`
  arguments await break case catch class const continue debugger default delete do else enum eval
  export extends false finally for function if implements import in instanceof interface let new
  null package private protected public return static super switch this throw true try typeof
  undefined var void while with yield`);

const typeWords = wordSet(`
  any as bigint boolean infer keyof never number object Promise readonly string symbol unique
  unknown`);

function isMember(name: string): boolean {
  return /^[a-z_$][\w$]*$/i.test(name);
}

function isVariable(name: string): boolean {
  return isMember(name) && !keywords.has(name);
}

function value(scalar: Scalar): string {
  if (typeof scalar === "bigint") return `${scalar}n`;
  // JSON leaves these two as they are, and they end a line comment.
  const escape = (char: string): string => `\\u${char.charCodeAt(0).toString(16)}`;
  return JSON.stringify(scalar).replace(/[\u2028\u2029]/g, escape);
}

/** A property's name in an object type, where a bare `new` would declare a constructor. */
export function propertyKey(name: string): string {
  return isMember(name) && name !== "new" ? name : value(name);
}

function paramList(params: readonly OutlineField[]): string {
  const written = params.map((param) =>
    param.rest ? `...${param.name}: ${grouped(param.type)}[]` : annotate(param.name, param),
  );
  return `(${written.join(", ")})`;
}

/** JavaScript, with types as TypeScript writes them. */
export const javaScript: Dialect = {
  primitives: {
    any: "any",
    boolean: "boolean",
    number: "number",
    integer: "number",
    string: "string",
  },
  absent: "undefined",
  or: " | ",
  globals: "globalThis",
  isVariable,
  isMember,
  typeName: (name) => toIdentifier(name, (word) => isVariable(word) && !typeWords.has(word)),
  value,
  literal: (scalar) =>
    typeof scalar === "number" && !Number.isFinite(scalar) ? "number" : value(scalar),
  dictionary: (of) => `{ [key: string]: ${of} }`,
  record: (fields) =>
    fields.length > 0
      ? `{ ${fields.map((field) => annotate(propertyKey(field.name), field)).join("; ")} }`
      : "object",
  callback: (params, returns = "void") => `${paramList(params)} => ${returns}`,
  signature(params, returns, waits) {
    const result = returns.length > 1 ? `[${returns.join(", ")}]` : (returns[0] ?? "void");
    return `${paramList(params)}: ${waits ? `Promise<${result}>` : result}`;
  },
};
