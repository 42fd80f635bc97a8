import { countsOf, type Report } from "../report.js";
import type { CaseReport } from "../run-case.js";
import { describeFailure, groupBy, printable } from "./text.js";

export function junit({ engine, cases }: Report): string {
  const suites = groupBy(cases, ({ suite }) => suite).flatMap(([name, group]) => [
    `  <testsuite ${attributes({ name, ...totals(group) })}>`,
    ...group.map((report) => `    ${testCase(report, engine.name)}`),
    "  </testsuite>",
  ]);
  return [
    `<?xml version="1.0" encoding="UTF-8"?>`,
    `<testsuites ${attributes({ name: engine.name, ...totals(cases) })}>`,
    ...suites,
    "</testsuites>\n",
  ].join("\n");
}

function testCase({ id, suite, durationMs, reason, failure }: CaseReport, engine: string): string {
  const start = `testcase ${attributes({ name: id, classname: `${engine}.${suite}`, time: durationMs / 1000 })}`;
  if (reason) return `<${start}><skipped ${attributes({ message: reason })}/></testcase>`;
  if (!failure) return `<${start}/>`;
  const details = escape(describeFailure(failure));
  return `<${start}><failure ${attributes({ message: failure.message })}>${details}</failure></testcase>`;
}

function totals(cases: readonly CaseReport[]): Record<string, number> {
  const { failed, unsupported } = countsOf(cases);
  const time = cases.reduce((sum, { durationMs }) => sum + durationMs, 0) / 1000;
  return { tests: cases.length, failures: failed, errors: 0, skipped: unsupported, time };
}

function attributes(values: Record<string, string | number>): string {
  return Object.entries(values)
    .map(([name, value]) => `${name}="${escape(String(value))}"`)
    .join(" ");
}

function escape(text: string): string {
  return printable(text).replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
