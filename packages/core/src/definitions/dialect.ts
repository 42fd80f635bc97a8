import type { OutlineField } from "./outline.js";

export type Scalar = string | number | bigint | boolean;

/** How one language writes names and types. Arguments that are types come already written. */
export interface Dialect {
  readonly primitives: Readonly<
    Record<"any" | "boolean" | "number" | "integer" | "string", string>
  >;
  /** The type of a value that is absent. */
  readonly absent: string;
  /** What stands between the options of a union. */
  readonly or: string;
  /** The table of globals, through which a script reaches one that has an odd name. */
  readonly globals: string;
  /** Whether `name` can be a variable's. */
  isVariable(name: string): boolean;
  /** Whether `name` can follow a dot. */
  isMember(name: string): boolean;
  /** The closest name to `name` that a type can have. */
  typeName(name: string): string;
  value(value: Scalar): string;
  literal(value: Scalar): string;
  dictionary(of: string): string;
  record(fields: readonly OutlineField[]): string;
  callback(params: readonly OutlineField[], returns: string | undefined): string;
  signature(params: readonly OutlineField[], returns: readonly string[], waits: boolean): string;
}

export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

/** The closest name to `name` that is made of ASCII word characters and is `free`. */
export function toIdentifier(name: string, free: (name: string) => boolean): string {
  let identifier = name.replace(/\W/g, "_").replace(/^(?=\d|$)/, "_");
  while (!free(identifier)) identifier += "_";
  return identifier;
}

/** `name: type`, with a question mark if the field may be left out. */
export function annotate(name: string, { optional, type }: OutlineField): string {
  return `${name}${optional ? "?" : ""}: ${type}`;
}

/** `type` in a place where a union or a function type would swallow what follows it. */
export function grouped(type: string): string {
  return /^(?:[\w.]+|"[^"]*"|\{[^{}]*\})(?:\[\])*$/.test(type) ? type : `(${type})`;
}
