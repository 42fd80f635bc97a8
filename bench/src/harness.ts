import { describeError, type Result, type Value } from "@tidelock/core";

export type Contenders<Name extends string> = Record<Name, () => unknown>;

export interface RaceOptions {
  /** How often each contender is timed. Its best round counts. */
  readonly rounds?: number;
  /** How many operations one call of a contender does. */
  readonly operations?: number;
}

/** Milliseconds per operation. The contenders take turns, so that noise falls on all alike. */
export async function race<Name extends string>(
  contenders: Contenders<Name>,
  { rounds = 7, operations = 1 }: RaceOptions = {},
): Promise<Record<Name, number>> {
  const best = {} as Record<Name, number>;
  for (let round = 0; round < rounds; round++) {
    for (const name of Object.keys(contenders) as Name[]) {
      const ms = (await timeMs(contenders[name])) / operations;
      best[name] = Math.min(best[name] ?? Infinity, ms);
    }
  }
  return best;
}

export async function timeMs(work: () => unknown): Promise<number> {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

/** Makes a contender that does `work` many times, for work too quick to time once. */
export function repeat(times: number, work: () => unknown): () => Promise<void> {
  return async () => {
    for (let i = 0; i < times; i++) await work();
  };
}

/** A run's values. A benchmark must not time a failure. */
export function valuesOf(result: Result): readonly Value[] {
  if (result.status !== "ok") throw new Error(describeError(result.error));
  return result.values;
}

export function geometricMean(values: readonly number[]): number {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

export function duration(ms: number): string {
  const [value, unit] = ms >= 1 ? [ms, "ms"] : ms >= 1e-3 ? [ms * 1e3, "µs"] : [ms * 1e6, "ns"];
  return `${rounded(value)} ${unit}`;
}

function rounded(value: number): string {
  return value >= 100 ? value.toFixed(0) : value.toPrecision(3);
}

export function heading(title: string): void {
  console.log(`\n${title}`);
}

export function row(label: string, text: string): void {
  console.log(`  ${label.padEnd(44)} ${text}`);
}

/** Prints each contender's time from a `race`. */
export function times(label: string, ms: Record<string, number>): void {
  const cells = Object.entries(ms).map(([name, time]) => `${name} ${duration(time)}`);
  row(label, cells.join(", "));
}

export type Bound = { readonly atLeast: number } | { readonly atMost: number };

/** Prints a figure against its target. A miss makes the run exit non-zero. */
export function target(label: string, value: number, unit: string, bound: Bound): void {
  const met = "atLeast" in bound ? value >= bound.atLeast : value <= bound.atMost;
  const goal = "atLeast" in bound ? `at least ${bound.atLeast}` : `at most ${bound.atMost}`;
  row(label, `${rounded(value)}${unit} (${goal}${unit}: ${met ? "met" : "MISSED"})`);
  if (!met) process.exitCode = 1;
}
