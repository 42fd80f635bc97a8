/**
 * Runs every documented behaviour of Tidelock against an engine.
 * @module
 */
export type { CaseSource, Measurements } from "./case.js";
export type { IsolationOptions } from "./isolation/runner.js";
export type { Counts, Report, Worst } from "./report.js";
export { formatReport, type ReporterName } from "./reporters/index.js";
export { engineTables } from "./reporters/markdown.js";
export type { CaseReport, Failure } from "./run-case.js";
export { runConformance, type ConformanceOptions } from "./run.js";
export type { Selection } from "./select.js";
