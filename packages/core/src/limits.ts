import { TidelockError } from "./errors.js";
import { isRecord } from "./values.js";

/** What one unit of work may use. Each is on by default; `Infinity` lifts one. */
export interface Limits {
  /** VM instructions, over all coroutines, finalizers and handlers. */
  readonly instructions: number;
  /** Wall-clock time, including library calls and waits for the host. */
  readonly timeMs: number;
  /** Live script heap after a full collection. Also bounds each copy out to the host. */
  readonly memoryBytes: number;
  /** Length of any one string. */
  readonly stringBytes: number;
  /** Lines of output kept. The run goes on past it. */
  readonly outputLines: number;
  /** Bytes of output kept. The run goes on past it. */
  readonly outputBytes: number;
  /** Size of a script or a required module. A larger one is an error and is not compiled. */
  readonly sourceBytes: number;
}

const MiB = 2 ** 20;

export const defaultLimits: Limits = Object.freeze({
  instructions: 10_000_000,
  timeMs: 5_000,
  memoryBytes: 64 * MiB,
  stringBytes: 16 * MiB,
  outputLines: 1_000,
  outputBytes: MiB,
  sourceBytes: 4 * MiB,
});

/** The limits that need the VM's help. Core enforces the others itself. */
export const engineLimits = ["instructions", "timeMs", "memoryBytes", "stringBytes"] as const;
export type EngineLimit = (typeof engineLimits)[number];

export function resolveLimits(base: Limits, overrides: Partial<Limits> | undefined): Limits {
  if (overrides === undefined) return base;
  const limits = { ...base };
  for (const [name, value] of entriesOf("limits", overrides) as [keyof Limits, unknown][]) {
    if (!Object.hasOwn(defaultLimits, name)) {
      const known = Object.keys(defaultLimits).join(", ");
      throw new TidelockError("INVALID_LIMIT", `unknown limit "${name}"; the limits are ${known}`);
    }
    if (value === undefined) continue;
    const least = name === "outputLines" || name === "outputBytes" ? 0 : 1;
    limits[name] = checkCount(`limits.${name}`, value, least);
  }
  return limits;
}

export function entriesOf(name: string, counts: unknown): [string, unknown][] {
  if (isRecord(counts)) return Object.entries(counts);
  throw new TidelockError("INVALID_LIMIT", `${name} must be an object of names and numbers`);
}

export function checkCount(name: string, value: unknown, least: number): number {
  const whole = Number.isSafeInteger(value) || value === Infinity;
  if (whole && (value as number) >= least) return value as number;
  const given = typeof value === "string" ? `"${value}"` : String(value);
  throw new TidelockError(
    "INVALID_LIMIT",
    `${name} must be a whole number of at least ${least}, or Infinity, but is ${given}`,
  );
}
