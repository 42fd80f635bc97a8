import type { Report } from "../report.js";
import { junit } from "./junit.js";
import { markdown } from "./markdown.js";
import { pretty } from "./pretty.js";

/** A way of writing a report down. */
export type ReporterName = "pretty" | "json" | "junit" | "markdown";

const json = (report: Report): string => `${JSON.stringify(report, null, 2)}\n`;

export const reporters = { pretty, json, junit, markdown };

/** The report as `tidelock-conformance` prints it. Only `pretty` uses colour. */
export function formatReport(
  report: Report,
  reporter: ReporterName,
  { colour = false }: { readonly colour?: boolean } = {},
): string {
  return reporters[reporter](report, colour);
}
