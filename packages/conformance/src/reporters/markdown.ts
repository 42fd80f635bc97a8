import { markdownTable } from "markdown-table";
import { countsOf, type Report } from "../report.js";
import type { CaseReport } from "../run-case.js";
import {
  describeCounts,
  describeEngine,
  describeFailure,
  groupBy,
  indent,
  printable,
} from "./text.js";

export function markdown(report: Report): string {
  const failures = report.cases.flatMap(({ id, behaviour, failure }) =>
    failure
      ? [`## Failed: ${escape(id)}`, escape(behaviour), indent(describeFailure(failure), 4)]
      : [],
  );
  const title = `# ${escape(describeEngine(report.engine))}`;
  return `${[title, describeCounts(report), engineTables([report]), ...failures].join("\n\n")}\n`;
}

/**
 * Markdown tables that compare engines: their manifests, their results by suite, and the cases
 * that they lack something for. Nothing in them is timed, so the same engines give the same text.
 */
export function engineTables(reports: readonly Report[]): string {
  const row = (title: string, cell: (report: Report) => string): string[] => [
    title,
    ...reports.map((report) => escape(cell(report))),
  ];
  const header = (title: string): string[] => row(title, ({ engine }) => engine.name);
  const allCases = reports.flatMap(({ cases }) => cases);

  const manifests = [
    header("Manifest"),
    row("Language", ({ engine }) => `${engine.language} ${engine.version}`),
    row("Integer bits", ({ engine }) => String(engine.integerBits)),
    row("Features", ({ engine }) => engine.features.join(", ") || "none"),
  ];
  const suites = [...new Set(allCases.map(({ suite }) => suite))].map((name) =>
    row(`\`${name}\``, ({ cases }) => briefCounts(cases.filter(({ suite }) => suite === name))),
  );
  const unsupported = allCases.filter(({ reason }) => reason !== undefined);
  const reasons = groupBy(unsupported, ({ reason }) => reason!).map(([reason]) =>
    row(escape(reason), ({ cases }) =>
      String(cases.filter((each) => each.reason === reason).length),
    ),
  );
  const tables = [manifests, [header("Suite"), ...suites]];
  if (reasons.length > 0) tables.push([header("Unsupported because the case"), ...reasons]);
  return tables.map((table) => markdownTable(table)).join("\n\n");
}

function briefCounts(cases: readonly CaseReport[]): string {
  const counts = Object.entries(countsOf(cases)).filter(([, count]) => count > 0);
  return counts.map(([status, count]) => `${count} ${status}`).join(", ") || "not run";
}

function escape(text: string): string {
  return printable(text)
    .replace(/[\\`*_[\]<>|&~]/g, "\\$&")
    .replaceAll("\n", " ");
}
