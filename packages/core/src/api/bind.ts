import { ValueError } from "../engine/value-error.js";
import { TidelockError } from "../errors.js";
import type { ModuleResolver } from "../options.js";
import { toChunk } from "../source.js";
import { isRecord, multiple, type Value } from "../values.js";
import { checkConstant } from "./constants.js";
import { DeclaredFunction, hostFunction, Printer } from "./declare.js";
import type { Api, Declaration, HostCall } from "./declare.js";
import { Mismatch } from "./mismatch.js";
import { t, type Param } from "./types.js";

/** A host function as an engine sees it. Call it through `unit.callHost`. */
export interface Binding {
  /** Its dotted path in the API. */
  readonly name: string;
  /** How many arguments it reads. Engines need not copy out any more. */
  readonly arity: number;
  readonly capability: string | undefined;
  readonly quota: string | undefined;
  readonly pausesClock: boolean;
  readonly check: ((args: Value[]) => unknown[]) | undefined;
  readonly invoke: (args: unknown[], call: HostCall) => unknown;
}

/** More arguments than this would overflow the host's own stack. */
const MAX_ARGUMENTS = 10_000;

/** How many of the `given` arguments to copy out. Throws a `ValueError` if that is too many. */
export function argumentCount(binding: Binding, given: number): number {
  const count = given < binding.arity ? given : binding.arity;
  if (count <= MAX_ARGUMENTS) return count;
  throw new ValueError(`a host function takes at most ${MAX_ARGUMENTS} arguments`);
}

/** One entry of an API, as an engine installs it. */
export type ApiNode =
  | { readonly kind: "function"; readonly binding: Binding }
  | { readonly kind: "printer"; readonly level: Printer["level"] }
  | { readonly kind: "constant"; readonly value: unknown }
  | { readonly kind: "namespace"; readonly members: ApiMembers };

export type ApiMembers = ReadonlyMap<string, ApiNode>;

export const MAX_NAMESPACE_DEPTH = 32;

export function bindApi(
  api: Api,
  quotas: ReadonlyMap<string, number>,
  path: readonly string[] = [],
): ApiMembers {
  if (!isRecord(api) || path.length > MAX_NAMESPACE_DEPTH) {
    const message = `api must be plain objects, nested at most ${MAX_NAMESPACE_DEPTH} deep`;
    throw new TidelockError("INVALID_API", message);
  }
  const bindMember = (key: string, member: unknown): ApiNode => {
    const name = [...path, key].join(".");
    if (member instanceof Printer) return { kind: "printer", level: member.level };
    if (typeof member === "function") {
      return { kind: "function", binding: bindPlain(name, member as PlainFunction) };
    }
    if (member instanceof DeclaredFunction) {
      const { quota } = member.declaration;
      if (quota !== undefined && !quotas.has(quota)) {
        throw new TidelockError("INVALID_API", `${name} spends "${quota}", which is not in quotas`);
      }
      return { kind: "function", binding: bindDeclared(name, member) };
    }
    if (isRecord(member))
      return { kind: "namespace", members: bindApi(member, quotas, [...path, key]) };
    checkConstant(name, member);
    return { kind: "constant", value: member };
  };
  return new Map(Object.entries(api).map(([key, member]) => [key, bindMember(key, member)]));
}

type PlainFunction = (...args: unknown[]) => unknown;

function bindPlain(name: string, implementation: PlainFunction): Binding {
  return {
    name,
    arity: Infinity,
    capability: undefined,
    quota: undefined,
    pausesClock: false,
    check: undefined,
    invoke: (args, call) => implementation.apply(call, args),
  };
}

function bindDeclared(name: string, declared: DeclaredFunction): Binding {
  const { params = [], rest, capability, quota, pausesClock = false } = declared.declaration;
  const implementation = declared.implementation as PlainFunction;
  return {
    name,
    arity: rest ? Infinity : params.length,
    capability,
    quota,
    pausesClock,
    check: argumentCheck(name, declared.declaration),
    invoke: (args, call) => {
      args[args.length - 1] = call;
      return implementation(...args);
    },
  };
}

/** The checked arguments end in a spare place for the `HostCall`. */
function argumentCheck(name: string, declaration: Declaration): (args: Value[]) => unknown[] {
  const { params = [], rest } = declaration;
  const count = params.length;
  const read = (param: Param, value: Value, index: number): unknown => {
    const checked = param[1].read(value);
    if (typeof checked !== "object" || !(checked instanceof Mismatch)) return checked;
    throw new Error(`${name}: ${checked.describe(`argument ${index + 1} (${param[0]})`)}`);
  };
  return (args) => {
    const checked = new Array<unknown>(count + (rest ? 2 : 1));
    for (let i = 0; i < count; i++) checked[i] = read(params[i]!, args[i], i);
    if (rest) checked[count] = args.slice(count).map((value, i) => read(rest, value, count + i));
    return checked;
  };
}

export function bindResolver(resolve: ModuleResolver): Binding {
  const declaration = { params: [["name", t.string]], returns: t.any } as const;
  const resolver = hostFunction(declaration, (name, call) => {
    const toReply = (found: Awaited<ReturnType<ModuleResolver>>): unknown => {
      if (found === undefined || found === null) throw new Error(`module '${name}' not found`);
      const module = isRecord(found) ? found : { name, source: found };
      const { name: file, source } = module as Extract<typeof found, { name: string }>;
      const chunk = toChunk(file, source, call.limits.sourceBytes);
      if (typeof chunk === "string") throw new Error(`module '${name}': ${chunk}`);
      return multiple(chunk.bytes, chunk.name);
    };
    const found = resolve(name, call);
    return found instanceof Promise ? found.then(toReply) : toReply(found);
  });
  return bindDeclared("require", resolver);
}
