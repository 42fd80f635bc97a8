import { TidelockError } from "@tidelock/core";
import type { Case } from "./case.js";
import { fullId, type AnySuite } from "./run-case.js";

/** Which cases to run. By default, all. */
export interface Selection {
  readonly suites?: readonly string[];
  /** Keeps the cases that have this text, or any of these texts, in their full id. */
  readonly filter?: string | readonly string[];
}

export interface Selected<S> {
  readonly suite: S;
  readonly cases: readonly Case[];
}

/** Throws if nothing is selected, so that a typo cannot pass for a clean run. */
export async function select<S extends AnySuite>(
  loaders: Readonly<Record<string, () => Promise<{ suite: S }>>>,
  { suites = Object.keys(loaders), filter = "" }: Selection,
): Promise<Selected<S>[]> {
  const texts = [filter].flat();
  const selected: Selected<S>[] = [];
  for (const name of new Set(suites)) {
    if (!Object.hasOwn(loaders, name)) {
      const known = Object.keys(loaders).join(", ");
      throw new TidelockError("INVALID_OPTION", `unknown suite "${name}"; the suites are ${known}`);
    }
    const { suite } = await loaders[name]!();
    const cases = suite.cases.filter((testCase) =>
      texts.some((text) => fullId(suite, testCase).includes(text)),
    );
    if (cases.length > 0) selected.push({ suite, cases });
  }
  if (selected.length > 0) return selected;
  throw new TidelockError("INVALID_OPTION", `no case has "${texts.join('" or "')}" in its id`);
}
