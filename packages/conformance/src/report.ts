import type { Manifest } from "@tidelock/core";
import type { CaseReport } from "./run-case.js";

/** How many cases ended in each way. */
export interface Counts {
  readonly passed: number;
  readonly failed: number;
  readonly unsupported: number;
}

/** A whole run on one engine. The `json` reporter prints this. */
export interface Report extends Counts {
  readonly engine: Manifest;
  readonly cases: readonly CaseReport[];
  /** How many further cases have no script in the engine's language, being about another. */
  readonly inOtherLanguages: number;
  /** The largest of each measurement among the runaway cases that passed. */
  readonly worst: { readonly overshootMs?: Worst; readonly growthBytes?: Worst };
}

/** A measurement, with the case that it was taken in. */
export interface Worst {
  readonly value: number;
  readonly id: string;
}

export function countsOf(cases: readonly CaseReport[]): Counts {
  const count = (status: CaseReport["status"]): number =>
    cases.filter((report) => report.status === status).length;
  return { passed: count("passed"), failed: count("failed"), unsupported: count("unsupported") };
}

export function summarize(engine: Manifest, all: readonly CaseReport[]): Report {
  const cases = all.filter(({ inOtherLanguage }) => !inOtherLanguage);
  const worstOf = (name: keyof Report["worst"]): Worst | undefined =>
    cases
      .flatMap(({ id, measurements }) => {
        const value = measurements?.[name];
        return value === undefined ? [] : { value, id };
      })
      .sort((a, b) => b.value - a.value)[0];
  const worst = { overshootMs: worstOf("overshootMs"), growthBytes: worstOf("growthBytes") };
  return { engine, ...countsOf(cases), inOtherLanguages: all.length - cases.length, worst, cases };
}
