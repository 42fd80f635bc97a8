import type { Suite } from "../case.js";
import { portableSuiteLoaders } from "./portable.js";

/** Every suite, in the order of a full run. Each loads only when it is asked for. */
export const suiteLoaders: Readonly<Record<string, () => Promise<{ suite: Suite }>>> = {
  ...portableSuiteLoaders,
  sideporch: () => import("./sideporch/index.js"),
  tilde: () => import("./tilde/index.js"),
};
