import { annotate, toIdentifier, wordSet, type Dialect, type Scalar } from "./dialect.js";
import type { OutlineField } from "./outline.js";

const keywords = wordSet(`
  and break do else elseif end false for function goto if in local nil not or repeat return then
  true until while`);

/** Words to which the language server gives a meaning where a type's or a field's name stands. */
const annotationWords = wordSet(`
  any async boolean fun integer lightuserdata number package private protected public self string
  table thread unknown userdata`);

function isName(name: string): boolean {
  return /^[a-z_]\w*$/i.test(name) && !keywords.has(name);
}

function value(scalar: Scalar): string {
  if (typeof scalar !== "string") return String(scalar);
  // Decimal escapes are the only kind that both Lua and annotations read for every character.
  const escape = (char: string): string => `\\${String(char.charCodeAt(0)).padStart(3, "0")}`;
  return `"${scalar.replace(/["\\]|(?=\p{ASCII})\p{Cc}/gu, escape)}"`;
}

/** A field's name as annotations write it. */
export function fieldKey(name: string): string {
  return /^[a-z_]\w*$/i.test(name) ? name : `[${value(name)}]`;
}

/** A function type's list of results would swallow what follows the next comma. */
function listed(name: string, field: OutlineField): string {
  const open = field.type.startsWith("fun(") && !field.type.endsWith(")");
  return annotate(name, open ? { ...field, type: `(${field.type})` } : field);
}

function signature(params: readonly OutlineField[], returns: readonly string[]): string {
  const list = params.map((param) => listed(param.rest ? "..." : param.name, param)).join(", ");
  return returns.length > 0 ? `(${list}): ${returns.join(", ")}` : `(${list})`;
}

/** Lua, with types as the Lua language server writes them. */
export const lua: Dialect = {
  primitives: {
    any: "any",
    boolean: "boolean",
    number: "number",
    integer: "integer",
    string: "string",
  },
  absent: "nil",
  or: "|",
  globals: "_G",
  isVariable: isName,
  isMember: isName,
  typeName: (name) =>
    /^[a-z_]\w*(\.\w+)+$/i.test(name)
      ? name
      : toIdentifier(name, (word) => isName(word) && !annotationWords.has(word)),
  value,
  literal: (scalar) =>
    typeof scalar === "number" && !Number.isSafeInteger(scalar) ? "number" : value(scalar),
  dictionary: (of) => `table<string, ${of}>`,
  record: (fields) =>
    fields.length > 0
      ? `{ ${fields.map((field) => listed(fieldKey(field.name), field)).join(", ")} }`
      : "table",
  callback: (params, returns) => `fun${signature(params, returns === undefined ? [] : [returns])}`,
  signature,
};
