/**
 * Garden design automations on a real plan, with one-step undo and SVG drawings.
 * @module
 */
export type { Counters, GardenContext } from "./api/context.js";
export { gardenApi, gardenApiDocs } from "./api/index.js";
export type { Canvas } from "./canvas/canvas.js";
export type { Capacity } from "./canvas/history.js";
export type { Change } from "./canvas/journal.js";
export { defaultCapacity, MemoryCanvas } from "./canvas/memory-canvas.js";
export { gardenCapabilities, type GardenCapability } from "./capabilities.js";
export { GardenError, type GardenErrorCode } from "./errors.js";
export { createGarden, gardenLimits, gardenQuotas } from "./garden.js";
export type { Garden, GardenOptions, GardenResult, GardenRunOptions } from "./garden.js";
export { boundsOf, type Figure, type Shape } from "./geometry/figures.js";
export { formatPlan, parsePlan } from "./plan/json.js";
export type * from "./plan/model.js";
export { renderSvg, type SvgOptions } from "./svg/render.js";
