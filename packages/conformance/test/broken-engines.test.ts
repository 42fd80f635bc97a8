import { runConformance } from "@tidelock/conformance";
import { describe, expect, test } from "vitest";
import { brokenEngine } from "./support/engines.js";

/** For each limit, a case that shows it holding. */
const limitCases = {
  instructions: "contract/instructions/endless-loop",
  time: "contract/time/endless-loop",
  memory: "contract/memory/tables",
  string: "contract/string/concatenation",
  "output-lines": "contract/output/line-limit",
  "output-bytes": "contract/output/byte-limit",
  capability: "contract/capability/denied",
  quota: "contract/quota/exceeded",
};
const allLimitCases = Object.values(limitCases);

function run(fault, filter, options = {}) {
  const suites = [filter].flat().map((id) => id.split("/")[0]);
  return runConformance(brokenEngine(fault), { suites, filter, ...options });
}

const idsOf = ({ cases }, status) => cases.filter((c) => c.status === status).map((c) => c.id);

describe.concurrent("an engine that breaks one limit", () => {
  test.each(Object.entries(limitCases))("%s: fails %s and no other", async (fault, id) => {
    const report = await run(fault, allLimitCases, { timeoutMs: 10_000 });
    expect(idsOf(report, "failed")).toEqual([id]);
    expect(report.passed).toBe(allLimitCases.length - 1);
  });
});

describe("a manifest cannot opt out of a limit", () => {
  test("by leaving it out of enforces", async () => {
    const { cases } = await run("declines-memory", limitCases.memory);
    expect(cases[0].failure.message).toContain("cannot enforce limits.memoryBytes");
  });

  test("by naming a language that has no scripts", async () => {
    const report = await run("other-language", [...allLimitCases, "contract/source/empty"]);
    expect(idsOf(report, "failed")).toEqual(allLimitCases);
    expect(report).toMatchObject({ passed: 0, unsupported: 0, inOtherLanguages: 1 });
  });

  test("by claiming an old version and narrow integers", async () => {
    const report = await run("claims-little", allLimitCases);
    expect(idsOf(report, "passed")).toEqual(allLimitCases);
  });
});

describe.concurrent("the run goes on after an engine", () => {
  test.each([
    ["hangs", /hung: no answer in 8000 ms/],
    ["exits", /died \(exit code 0\)\nlast words/],
    ["leaves-a-process", /died \(exit code 1\)/],
    ["crashes", /died \(SIGSEGV\)/],
    ["throws", /RangeError: <a trap>/],
    ["eats-memory", /grew past 1 GiB/],
  ])("%s", async (fault, happened) => {
    const timeoutMs = fault === "hangs" ? 8_000 : 50_000;
    const { cases } = await run(fault, [limitCases.instructions, limitCases.quota], { timeoutMs });
    expect(cases.map(({ status }) => status)).toEqual(["failed", "passed"]);
    expect(cases[0].failure.actual).toMatch(happened);
    expect(cases[0].failure.script).toContain("while true do");
  });
});

test.concurrent.each([
  ["wrong-reason", "runaway/grow-many-strings", /outcome should be "memory", but is "string"/],
  ["late", "runaway/handler-loops", /overshootMs should be from 0 to 500/],
  ["greedy", "runaway/handler-loops", /growthBytes should be/],
  ["breaks-after-stop", "runaway/handler-loops", /the next script on the same runtime/],
  ["output-bytes", "runaway/print-giant-line", /output is truncated/],
  ["loses-state", "contract/stops/keeps-output", /stateLost should be undefined/],
  ["shares-state", "contract/isolation/fresh-runs", /step 2/],
  ["cuts-at-nul", "values/printed/nul-bytes", /stdout should be "left\\u0000right/],
])("the fault %s fails %s", async (fault, id, message) => {
  const { cases } = await run(fault, id);
  expect(cases.map(({ failure }) => failure?.message)).toEqual([expect.stringMatching(message)]);
});
