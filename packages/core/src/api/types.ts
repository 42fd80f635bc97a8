import type { Text } from "../text.js";
import { Float, isRecord, ScriptFunction, setField, type Value } from "../values.js";
import { Mismatch } from "./mismatch.js";

/** A type's structure, from which definitions and reference pages are generated. */
export type Shape =
  | { readonly kind: "any" | "boolean" | "number" | "integer" | "string" }
  | { readonly kind: "literal"; readonly values: readonly (string | number | boolean)[] }
  | { readonly kind: "optional" | "list" | "dictionary"; readonly of: Type }
  | { readonly kind: "union"; readonly options: readonly Type[] }
  | { readonly kind: "record"; readonly fields: Fields }
  | { readonly kind: "callback"; readonly params: readonly Param[]; readonly returns?: Type }
  | { readonly kind: "named"; readonly name: string; readonly of: Type };

/** The type of an argument or a result. Build one with {@link t}. */
export interface Type<T = unknown> {
  readonly shape: Shape;
  readonly description?: string;
  /** What it accepts, as in "must be a string". */
  readonly expected: string;
  /** Gives the value as the implementation sees it, or a `Mismatch`. */
  readonly read: (value: Value) => T | Mismatch;
}

/** A parameter's name and type, then its description if it has one. */
export type Param = readonly [name: string, type: Type, description?: string];
export type Fields = Readonly<Record<string, Type>>;

/** The TypeScript type that a {@link Type} stands for. */
export type Infer<T> = T extends Type<infer Inner> ? Inner : never;

/** The TypeScript type of `t.record(fields)`: a field that may be absent is optional. */
export type InferFields<F extends Fields> = {
  [K in keyof F as undefined extends Infer<F[K]> ? never : K]: Infer<F[K]>;
} & { [K in keyof F as undefined extends Infer<F[K]> ? K : never]?: Infer<F[K]> };

function scalar<T>(shape: Shape, expected: string, accepts: (value: Value) => boolean): Type<T> {
  return {
    shape,
    expected,
    read: (value) => {
      const plain = typeof value === "object" && value instanceof Float ? value.valueOf() : value;
      return accepts(plain) ? (plain as T) : new Mismatch(expected, value);
    },
  };
}

const finite = "a finite number";
const number: Type<number> = {
  shape: { kind: "number" },
  expected: finite,
  read: (value) => {
    const plain =
      typeof value !== "number" && (typeof value === "bigint" || value instanceof Float)
        ? Number(value)
        : value;
    return Number.isFinite(plain) ? (plain as number) : new Mismatch(finite, value);
  },
};

function optional<T>(of: Type<T>): Type<T | undefined> {
  return {
    shape: { kind: "optional", of },
    expected: of.expected,
    description: of.description,
    read: (value) => (value === undefined ? undefined : of.read(value)),
  };
}

function list<T>(of: Type<T>): Type<T[]> {
  const expected = "a list";
  return {
    shape: { kind: "list", of },
    expected,
    read: (value) => {
      // An empty table is both an empty list and an empty record.
      if (isRecord(value) && Object.keys(value).length === 0) return [];
      if (!Array.isArray(value)) return new Mismatch(expected, value);
      const items: T[] = [];
      for (const item of value) {
        const read = of.read(item);
        if (read instanceof Mismatch) return read.inside(`item ${items.length + 1}`);
        items.push(read);
      }
      return items;
    },
  };
}

const namedFields = "a record of named fields";

function asRecord(value: Value): Record<string, Value> | undefined {
  if (isRecord(value)) return value;
  return Array.isArray(value) && value.length === 0 ? {} : undefined;
}

function dictionary<T>(of: Type<T>): Type<Record<string, T>> {
  return {
    shape: { kind: "dictionary", of },
    expected: namedFields,
    read: (value) => {
      const given = asRecord(value);
      if (given === undefined) return new Mismatch(namedFields, value);
      const entries: Record<string, T> = {};
      for (const key of Object.keys(given)) {
        const read = of.read(given[key]);
        if (read instanceof Mismatch) return read.inField(key);
        setField(entries, key, read);
      }
      return entries;
    },
  };
}

function record<const F extends Fields>(
  fields: F,
  { otherFields = "refuse" }: { otherFields?: "refuse" | "ignore" } = {},
): Type<InferFields<F>> {
  const declared = Object.entries(fields);
  return {
    shape: { kind: "record", fields },
    expected: namedFields,
    read: (value) => {
      const given = asRecord(value);
      if (given === undefined) return new Mismatch(namedFields, value);
      if (otherFields === "refuse") {
        const unknown = Object.keys(given).find((key) => !Object.hasOwn(fields, key));
        if (unknown !== undefined) return Mismatch.unknownField(unknown, Object.keys(fields));
      }
      const known: Record<string, unknown> = {};
      for (const [key, type] of declared) {
        const read = type.read(Object.hasOwn(given, key) ? given[key] : undefined);
        if (read instanceof Mismatch) return read.inField(key);
        if (read !== undefined) setField(known, key, read);
      }
      return known as InferFields<F>;
    },
  };
}

function union<const Options extends readonly Type[]>(
  ...options: Options
): Type<Infer<Options[number]>> {
  const expected = [...new Set(options.map((option) => option.expected))].join(" or ");
  return {
    shape: { kind: "union", options },
    expected,
    read: (value) => {
      let nearMiss: Mismatch | undefined;
      for (const option of options) {
        const read = option.read(value);
        if (!(read instanceof Mismatch)) return read as Infer<Options[number]>;
        if (read.isInside) nearMiss ??= read;
      }
      return nearMiss ?? new Mismatch(expected, value);
    },
  };
}

function literal<const Values extends readonly (string | number | boolean)[]>(
  ...values: Values
): Type<Values[number]> {
  const names = values.map((value) => JSON.stringify(value)).join(", ");
  const expected = values.length > 1 ? `one of ${names}` : names;
  return scalar({ kind: "literal", values }, expected, (value) =>
    (values as readonly Value[]).includes(value),
  );
}

/** Builds the types of a declared function's arguments and result. */
export const t = {
  /** Any value, exactly as it crossed. */
  any: { shape: { kind: "any" }, expected: "a value", read: (value) => value } as Type<Value>,
  boolean: scalar<boolean>({ kind: "boolean" }, "true or false", (v) => typeof v === "boolean"),
  /** A finite number. Integers and floats both arrive as plain numbers. */
  number,
  /** A whole number below 2^53. A float with a whole value passes. */
  integer: scalar<number>({ kind: "integer" }, "a whole number", Number.isSafeInteger),
  /** A string that is UTF-8. */
  string: scalar<string>({ kind: "string" }, "a string", (value) => typeof value === "string"),
  /** Any string: text if it is UTF-8, otherwise bytes. */
  bytes: scalar<Text>(
    { kind: "string" },
    "a string",
    (value) => typeof value === "string" || value instanceof Uint8Array,
  ),
  /** One of the given values. */
  literal,
  optional,
  list,
  /** Any text keys, with values of one type. */
  dictionary,
  /** Known fields. Any other is refused as a likely typo, unless `otherFields` is `"ignore"`. */
  record,
  /** The first option that accepts the value. */
  union,
  /**
   * A script function. Its parameters and result appear in definitions and are not checked. A last
   * parameter named `...` stands for any number.
   */
  callback: (params: readonly Param[] = [], returns?: Type): Type<ScriptFunction> =>
    scalar({ kind: "callback", params, returns }, "a function", (v) => v instanceof ScriptFunction),
  /** Gives a type a name of its own in definitions and reference pages. */
  named: <T>(name: string, of: Type<T>, description?: string): Type<T> => ({
    ...of,
    shape: { kind: "named", name, of: { ...of, description } },
  }),
  /** Describes a field of a record, or a result. */
  describe: <T>(type: Type<T>, description: string): Type<T> => ({ ...type, description }),
  /** Narrows a type. `expected` completes the sentence "… must be". */
  refine: <T>(type: Type<T>, expected: string, accepts: (value: T) => boolean): Type<T> => ({
    ...type,
    expected,
    read: (value) => {
      const read = type.read(value);
      return read instanceof Mismatch || accepts(read) ? read : new Mismatch(expected, value);
    },
  }),
};
