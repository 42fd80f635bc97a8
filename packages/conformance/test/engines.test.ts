import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { engineTables, formatReport, runConformance } from "@tidelock/conformance";
import { beforeAll, expect, test } from "vitest";
import { engineNames, moduleOf } from "./support/engines.js";

const reports = {};

// Side by side, because most of a run is spent waiting for time limits to pass.
beforeAll(async () => {
  const run = async (name) =>
    (reports[name] = await runConformance(moduleOf(name), { timeoutMs: 90_000 }));
  await Promise.all(engineNames.map(run));
}, 900_000);

test.each(engineNames)("%s fails no case", (name) => {
  expect(reports[name].failed, formatReport(reports[name], "pretty")).toBe(0);
});

test.each([
  ["wasmoon", []],
  ["fengari", ["needs lua 5.4", "needs 64-bit integers", `needs the feature "collector"`]],
])("%s runs every Lua case but those that it %j", (name, allowed) => {
  const reasons = new Set(reports[name].cases.map(({ reason }) => reason));
  expect(reasons).toEqual(new Set([undefined, ...allowed]));
});

test.each([
  ["wasmoon", 64],
  ["quickjs", 64],
  ["fengari", 256],
])("no runaway script grows %s's process by %i MB", (name, megabytes) => {
  const { value, id } = reports[name].worst.growthBytes;
  expect(value, id).toBeLessThan(megabytes * 1e6);
});

test.each(engineNames)("each case of %s has an id of its own and a sentence", (name) => {
  const { cases } = reports[name];
  const ids = cases.map(({ id }) => id);
  expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
  expect(cases.filter(({ behaviour }) => !/^\S.*\.$/.test(behaviour))).toEqual([]);
});

test("every case runs on some engine", () => {
  const ran = Object.values(reports).flatMap(({ cases }) => cases.filter(({ reason }) => !reason));
  const { cases, inOtherLanguages } = reports.wasmoon;
  expect(new Set(ran.map(({ id }) => id)).size).toBe(cases.length + inOtherLanguages);
});

test("the manual's engine tables are current (vitest's --update rewrites them)", async () => {
  const page = fileURLToPath(new URL("../../../docs/manual/engines.md", import.meta.url));
  const tables = engineTables(engineNames.map((name) => reports[name]));
  const generated = /(?<=<!-- generated -->\n)[^]*(?=<!-- end generated -->)/;
  const text = readFileSync(page, "utf8");
  expect(text).toMatch(generated);
  await expect(text.replace(generated, () => `\n${tables}\n\n`)).toMatchFileSnapshot(page);
});
