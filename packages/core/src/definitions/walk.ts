import { MAX_NAMESPACE_DEPTH } from "../api/bind.js";
import { DeclaredFunction, Printer } from "../api/declare.js";
import type { Api, Declaration, Signature } from "../api/declare.js";
import { t, type Type } from "../api/types.js";
import { TidelockError } from "../errors.js";
import { Float, isRecord, readsAsInteger } from "../values.js";
import type { Dialect, Scalar } from "./dialect.js";
import { javaScript } from "./javascript-dialect.js";
import { lua } from "./lua-dialect.js";
import type { ApiOutline, OutlineEntry, OutlineOptions, OutlineSignature } from "./outline.js";
import { TypeWriter } from "./type-writer.js";

const dialects = { lua, javascript: javaScript };
const anyArguments = ["values", t.any] as const;

/** Lists an API as plain data, for completion in an editor or a reference of your own. */
export function outlineApi(api: Api<never>, options: OutlineOptions = {}): ApiOutline {
  const { language = "lua" } = options;
  if (!Object.hasOwn(dialects, language)) {
    const message = `language must be "lua" or "javascript", but is "${language}"`;
    throw new TidelockError("INVALID_OPTION", message);
  }
  const dialect = dialects[language];
  const writer = new TypeWriter(dialect);
  const unused = new Map(Object.entries(options.descriptions ?? {}));
  const entries: OutlineEntry[] = [];

  function signatureOf(form: Signature, path: string[], waits: boolean): OutlineSignature {
    const params = writer.params(form.params ?? [], form.rest, path);
    const returns = [form.returns ?? []].flat().map((type) => ({
      type: writer.write(type, [...path, "result"]),
      description: type.description ?? "",
    }));
    const types = returns.map(({ type }) => type);
    const text = dialect.signature(params, types, waits);
    return { text, description: form.description ?? "", params, returns };
  }

  function visit(member: unknown, path: string[]): void {
    const declaration = declarationOf(member);
    const description = unused.get(path.join(".")) ?? declaration?.description ?? "";
    unused.delete(path.join("."));
    const entry = { path, name: nameOf(path, dialect), description, signatures: [] };
    if (declaration) {
      const { capability, quota, overloads = [], async: waits = false } = declaration;
      const forms = [{ ...declaration, description }, ...overloads];
      const signatures = forms.map((form) => signatureOf(form, path, waits));
      entries.push({ kind: "function", ...entry, signatures, capability, quota });
    } else if (isRecord(member)) {
      entries.push({ kind: "namespace", ...entry });
      visitMembers(member, path);
    } else {
      const value = isScalar(member) ? dialect.value(member) : undefined;
      entries.push({ kind: "constant", ...entry, type: writer.write(typeOf(member), path), value });
    }
  }

  function visitMembers(members: object, path: string[]): void {
    if (path.length > MAX_NAMESPACE_DEPTH) {
      throw new TidelockError("INVALID_API", `api is nested over ${MAX_NAMESPACE_DEPTH} deep`);
    }
    for (const [key, member] of Object.entries(members)) {
      if (member !== undefined) visit(member, [...path, key]);
    }
  }

  for (const type of options.types ?? []) writer.write(type, []);
  visitMembers(api, []);
  for (const name of unused.keys()) {
    throw new TidelockError("INVALID_OPTION", `descriptions names "${name}", which is not in api`);
  }
  return { entries, types: writer.named };
}

function declarationOf(member: unknown): Declaration | undefined {
  if (member instanceof Printer) return { description: member.description, rest: anyArguments };
  if (typeof member === "function") {
    return { rest: anyArguments, returns: t.any, async: isAsync(member) };
  }
  if (!(member instanceof DeclaredFunction)) return undefined;
  return { async: isAsync(member.implementation), ...member.declaration };
}

function isAsync(implementation: object): boolean {
  return Object.prototype.toString.call(implementation) === "[object AsyncFunction]";
}

function nameOf(path: readonly string[], dialect: Dialect): string {
  const steps = path.map((key) => (dialect.isMember(key) ? `.${key}` : `[${dialect.value(key)}]`));
  return dialect.isVariable(path[0]!) ? steps.join("").slice(1) : dialect.globals + steps.join("");
}

function isScalar(value: unknown): value is Scalar {
  return ["string", "bigint", "boolean"].includes(typeof value) || Number.isFinite(value);
}

function typeOf(constant: unknown): Type {
  if (typeof constant === "boolean") return t.boolean;
  if (typeof constant === "string") return t.string;
  if (typeof constant === "number") return readsAsInteger(constant) ? t.integer : t.number;
  if (constant instanceof Float) return t.number;
  if (!Array.isArray(constant)) return t.any;
  const items = new Set(constant.map((item) => (Array.isArray(item) ? t.any : typeOf(item))));
  return t.list(items.size > 0 ? t.union(...items) : t.any);
}
