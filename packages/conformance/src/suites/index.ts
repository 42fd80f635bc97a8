import type { Suite } from "../case.js";

/** Every suite, in the order of a full run. Each loads only when it is asked for. */
export const suiteLoaders: Readonly<Record<string, () => Promise<{ suite: Suite }>>> = {
  // contract: () => import("./contract/index.js"),
};
