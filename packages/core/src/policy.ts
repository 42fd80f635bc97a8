import type { Manifest } from "./engine/engine.js";
import { TidelockError } from "./errors.js";
import {
  checkCount,
  defaultLimits,
  engineLimits,
  entriesOf,
  resolveLimits,
  type Limits,
} from "./limits.js";
import type { Policy } from "./options.js";
import { builtInStops, type OutputLine } from "./result.js";

/** A `Policy` that has been checked and has every default filled in. */
export interface ResolvedPolicy {
  readonly manifest: Manifest;
  readonly limits: Limits;
  readonly capabilities: ReadonlySet<string>;
  readonly quotas: ReadonlyMap<string, number>;
  readonly context: unknown;
  readonly onOutput: ((line: OutputLine) => void) | undefined;
}

export function defaultPolicy(manifest: Manifest): ResolvedPolicy {
  return {
    manifest,
    limits: defaultLimits,
    capabilities: new Set(),
    quotas: new Map(),
    context: undefined,
    onOutput: undefined,
  };
}

export function overridePolicy(base: ResolvedPolicy, policy: Policy): ResolvedPolicy {
  const { manifest } = base;
  const limits = resolveLimits(base.limits, policy.limits);
  for (const name of engineLimits) {
    if (limits[name] === Infinity || manifest.enforces.includes(name)) continue;
    const message = `${manifest.name} cannot enforce limits.${name}; set it to Infinity to go without`;
    throw new TidelockError("UNSUPPORTED_LIMIT", message);
  }
  return {
    manifest,
    limits,
    capabilities: policy.capabilities ? toNames(policy.capabilities) : base.capabilities,
    quotas: policy.quotas === undefined ? base.quotas : mergeQuotas(base.quotas, policy.quotas),
    context: policy.context ?? base.context,
    onOutput: policy.onOutput ?? base.onOutput,
  };
}

function toNames(capabilities: Iterable<string>): Set<string> {
  if (typeof capabilities === "object" && Symbol.iterator in capabilities)
    return new Set(capabilities);
  throw new TidelockError("INVALID_OPTION", "capabilities must be a list of names");
}

function mergeQuotas(
  base: ReadonlyMap<string, number>,
  overrides: Readonly<Record<string, number>>,
): Map<string, number> {
  const quotas = new Map(base);
  for (const [name, allowed] of entriesOf("quotas", overrides)) {
    if ((builtInStops as readonly string[]).includes(name)) {
      throw new TidelockError("INVALID_LIMIT", `a quota cannot be named "${name}": a limit is`);
    }
    quotas.set(name, checkCount(`quotas.${name}`, allowed, 0));
  }
  return quotas;
}
