import { readFileSync } from "node:fs";
import { outlineApi } from "@tidelock/core";
import { gardenApi, gardenApiDocs, MemoryCanvas, parsePlan } from "@tidelock/host-garden";
import { expect, test } from "vitest";
import { garden, sample } from "./helpers.js";

const manual = readFileSync(new URL("../../../docs/manual/garden.md", import.meta.url), "utf8");
const blocks = (language) =>
  [...manual.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"))].map(
    ([, code]) => code,
  );

test.each(blocks("lua"))("script %# prints what its comments say", async (script) => {
  const result = await garden.run(script, { canvas: new MemoryCanvas(sample) });
  expect(result.error).toBeUndefined();
  const promised = [...script.matchAll(/--> (.*)/g)].map(([, line]) => line);
  expect(result.output.map(({ text }) => text)).toEqual(promised);
});

test("its plan is valid", () => {
  expect(parsePlan(blocks("json")[0]).entities).toHaveLength(2);
});

test("its table of names lists every function", () => {
  const functions = outlineApi(gardenApi, gardenApiDocs).entries.filter(
    ({ kind }) => kind === "function",
  );
  const missing = functions.filter(({ path }) => {
    const start = `| \`${path.slice(0, -1).join(".")}\``;
    return !manual
      .split("\n")
      .find((row) => row.startsWith(start))
      ?.includes(`\`${path.at(-1)}\``);
  });
  expect(functions.length).toBeGreaterThan(40);
  expect(missing.map(({ name }) => name)).toEqual([]);
});
