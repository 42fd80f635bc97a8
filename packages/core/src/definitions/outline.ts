import type { Type } from "../api/types.js";

/** What definitions need to know that an API object cannot say. */
export interface DefinitionOptions {
  /** By dotted name, for namespaces, constants and plain functions. An unknown name is refused. */
  readonly descriptions?: Readonly<Record<string, string>>;
  /** Named types to include although no function mentions them. */
  readonly types?: readonly Type[];
}

export interface OutlineOptions extends DefinitionOptions {
  /** The language in which names and types are written. The default is Lua. */
  readonly language?: "lua" | "javascript";
}

/** An API as plain data, with its names and types written in one language. */
export interface ApiOutline {
  /** In the API's own order, each namespace before its members. */
  readonly entries: readonly OutlineEntry[];
  readonly types: readonly OutlineType[];
}

export interface OutlineEntry {
  readonly kind: "namespace" | "function" | "constant";
  readonly path: readonly string[];
  /** As a script writes it, such as `garden.find.all` or `keys["ctrl+s"]`. */
  readonly name: string;
  /** Plain text, in which backticks mark code. Empty if there is none. */
  readonly description: string;
  /** A function's declared form, then its overloads. Empty for the other kinds. */
  readonly signatures: readonly OutlineSignature[];
  readonly capability?: string;
  readonly quota?: string;
  /** A constant's type. */
  readonly type?: string;
  /** A constant's value as source text, if it is a string, a number or a boolean. */
  readonly value?: string;
}

export interface OutlineSignature {
  /** What follows the function's name, such as `(id: string, depth?: integer): Entity`. */
  readonly text: string;
  readonly description: string;
  readonly params: readonly OutlineField[];
  readonly returns: readonly { readonly type: string; readonly description: string }[];
}

/** A parameter, or a field of a record. */
export interface OutlineField {
  readonly name: string;
  readonly type: string;
  readonly description: string;
  readonly optional: boolean;
  /** Set on the parameter that collects further arguments; `type` is that of each. */
  readonly rest?: true;
}

export interface OutlineType {
  readonly name: string;
  readonly description: string;
  /** What the name stands for. */
  readonly type: string;
  /** Present if the type is a record. */
  readonly fields?: readonly OutlineField[];
}
