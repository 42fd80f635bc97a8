import { Float, isRecord, ScriptFunction, toDisplayText, type Value } from "@tidelock/core";
import type { Language } from "./engines.js";

const MAX_LENGTH = 2_000;

const notations = {
  lua: { nothing: "nil", list: ["{ ", " }"], is: " = " },
  javascript: { nothing: "undefined", list: ["[", "]"], is: ": " },
} as const;

/** What a script returned, roughly as its language writes it. It reads no more than it shows. */
export function preview(values: readonly Value[], language: Language): string {
  const { nothing, list, is } = notations[language];

  function* pieces(value: Value): Generator<string> {
    if (value === undefined) yield nothing;
    else if (value instanceof Float) yield value.toFixed(1);
    else if (value instanceof ScriptFunction) yield "function";
    else if (typeof value === "string" || value instanceof Uint8Array) {
      yield JSON.stringify(toDisplayText(value.slice(0, MAX_LENGTH)));
    } else if (Array.isArray(value)) {
      yield list[0];
      yield* separated(value, pieces);
      yield list[1];
    } else if (value instanceof Map || isRecord(value)) {
      yield "{ ";
      yield* separated<[Value, Value]>(value instanceof Map ? value : Object.entries(value), entry);
      yield " }";
    } else yield String(value);
  }

  function* entry([key, value]: [Value, Value]): Generator<string> {
    if (typeof key === "string" && /^[a-z_]\w*$/i.test(key)) yield key;
    else {
      yield "[";
      yield* pieces(key);
      yield "]";
    }
    yield is;
    yield* pieces(value);
  }

  let text = "";
  for (const piece of separated(values, pieces)) {
    text += piece;
    if (text.length > MAX_LENGTH) return `${text.slice(0, MAX_LENGTH)}…`;
  }
  return text;
}

function* separated<T>(
  items: Iterable<T>,
  write: (item: T) => Iterable<string>,
): Generator<string> {
  let separator = "";
  for (const item of items) {
    yield separator;
    yield* write(item);
    separator = ", ";
  }
}
