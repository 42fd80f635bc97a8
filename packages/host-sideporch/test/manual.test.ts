import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { tryOut } from "./support.js";

const page = readFileSync(
  new URL("../../../docs/manual/sideporch-scripts.md", import.meta.url),
  "utf8",
);
const blocks = [...page.matchAll(/^```lua\n([^]*?)^```/gm)].map(([, source]) => source!);

const trials = [
  [0, { kind: "message", text: "ship it" }, "→ post in #general (thread 1): Really? [Yes]"],
  [0, { kind: "button", value: "Yes" }, "→ update message 1: Test Person said Yes"],
  [1, { kind: "command", text: "/count" }, "→ respond privately: Now at 1"],
  [1, { kind: "webhook" }, '{"count":0,"path":""}'],
  [1, { kind: "timer" }, "→ post in #general: The count is 0"],
  [2, { kind: "timer" }, expect.stringContaining("requests are switched off")],
] as const;

test("every script of the manual is tried", () => {
  expect(new Set(trials.map(([block]) => block)).size).toBe(blocks.length);
});

test.each(trials)("script %i handles %j", async (block, trigger, last) => {
  const report = await tryOut(blocks[block]!, { trigger, http: false });
  expect(report.error).toBeNull();
  expect(report.response?.body ?? report.log.at(-1)).toEqual(last);
});
