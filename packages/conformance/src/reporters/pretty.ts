import colors from "picocolors";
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

export function pretty(report: Report, inColour: boolean): string {
  const { bold, dim, green, red, yellow } = colors.createColors(inColour);
  const { engine, cases, worst } = report;

  const failures = cases.flatMap(({ id, behaviour, failure }) =>
    failure
      ? `${red(bold(`FAILED ${id}`))}\n  ${dim(behaviour)}\n${indent(describeFailure(failure), 2)}`
      : [],
  );
  const unsupported = groupBy(cases.filter(isUnsupported), ({ reason }) => reason!).map(
    ([reason, group]) => `${yellow(`Unsupported: ${reason}`)}\n${indent(listIds(group), 2)}`,
  );
  const suites = groupBy(cases, ({ suite }) => suite).map(
    ([name, group]) => `${name.padEnd(10)} ${describeCounts(countsOf(group))}`,
  );
  const { overshootMs: late, growthBytes: grown } = worst;
  const measured = [
    late && `Most time past the limit: ${late.value} ms (${late.id})`,
    grown && `Most growth of the process: ${(grown.value / 1e6).toFixed(1)} MB (${grown.id})`,
  ];
  const total = (report.failed > 0 ? red : green)(
    bold(`${describeEngine(engine)}: ${describeCounts(report)}`),
  );
  const blocks = [
    ...unsupported,
    report.inOtherLanguages > 0 &&
      dim(`${report.inOtherLanguages} cases have no ${printable(engine.language)} script`),
    ...failures,
    suites.join("\n"),
    measured.filter(Boolean).join("\n"),
    total,
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

function isUnsupported({ status }: CaseReport): boolean {
  return status === "unsupported";
}

const MAX_LISTED = 12;

function listIds(cases: readonly CaseReport[]): string {
  if (cases.length <= MAX_LISTED) return cases.map(({ id }) => id).join("\n");
  const bySuite = groupBy(cases, ({ suite }) => suite);
  return bySuite.map(([suite, group]) => `${group.length} in ${suite}`).join(", ");
}
