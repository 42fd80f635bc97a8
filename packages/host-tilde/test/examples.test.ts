import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { engines, start } from "./setup.js";

const inRepository = (path: string) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

const page = readFileSync(inRepository("docs/manual/tilde-scripts.md"), "utf8");
const blocks = [...page.matchAll(/^```lua\n([^]*?)^```/gm)].map(([, source]) => source);

describe.each(Object.entries(engines))("on %s", (_, engine) => {
  test.each(blocks)("the manual's script %# prints what its comments say", async (source) => {
    const { host, log } = await start(source, { engine: engine() });
    await host.idle();
    const expected = [...source.matchAll(/--> (.*)/g)].map(([, text]) => `Lua: ${text}`);
    expect(log.filter((line) => line.startsWith("Lua: "))).toEqual(expected);
  });
});

test("the example program sorts its mail and outlives a runaway command", () => {
  const program = inRepository("examples/tilde/mail.js");
  expect(execFileSync(process.execPath, [program], { encoding: "utf8" }).split("\n")).toEqual([
    "mail 2 moved to receipts",
    "mail 3 moved to spam",
    "Lua: 4 arrived, 2 in the inbox",
    "Lua: zoe@example.org    Café on Friday? ☕ The u…",
    "Lua: ci@example.org     Nightly build passed",
    "mail 4 moved to archive",
    expect.stringMatching(/count_sheep .*stopped after exceeding 10000000 instructions$/),
    "[warn] Lua: count_sheep needs a smaller task; try jobs.add",
    "Lua: zoe@example.org    Café on Friday? ☕ The u…",
    "",
  ]);
});
