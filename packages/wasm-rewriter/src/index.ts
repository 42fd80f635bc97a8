export { default as binaryen } from "binaryen";
export { writeEmbedded } from "./embed.js";
export { inline } from "./inline.js";
export { chargeWork, meterBulkMemory, meterEntry, meterLoops } from "./metering.js";
export { bodyStart, callees, Module, resultType } from "./module.js";
export { expectPinned } from "./pinned.js";
export { expect, findAll, match, matches, only, parse, print, replace, wat, wats } from "./tree.js";
export type { Captures, List, Node } from "./tree.js";
