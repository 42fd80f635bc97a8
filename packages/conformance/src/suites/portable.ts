/** The suites that need nothing from Node. */
export const portableSuiteLoaders = {
  contract: () => import("./contract/index.js"),
  values: () => import("./values/index.js"),
  runaway: () => import("./runaway/index.js"),
  garden: () => import("./garden/index.js"),
};
