// Follows the guide for engine authors, whose adapter is the plain count-hook kind.
import { readFileSync } from "node:fs";
import { runConformance } from "@tidelock/conformance";
import { expect, test } from "vitest";
import { command, project } from "./support/command.js";

const guide = readFileSync(
  new URL("../../../docs/manual/writing-an-engine.md", import.meta.url),
  "utf8",
);

function blocks(language) {
  const found = guide.matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, "gm"));
  return Array.from(found, ([, code]) => code);
}

function authorsFolder(testFile = blocks("js")[1]) {
  const files = {
    "package.json": `{ "type": "module" }`,
    "index.js": blocks("js")[0],
    "conformance.test.js": testFile,
  };
  return project(files, ["@tidelock/core", "fengari", "vitest"]);
}

test("the guide's command prints the failure that the guide shows", async () => {
  const [, ...words] = blocks("sh")[1].trim().split(" ");
  const { code, stdout } = await command(authorsFolder(), ...words);
  expect(stdout).toBe(blocks("text")[0]);
  expect(code).toBe(1);
});

test("the guide's vitest file passes", async () => {
  const { code, stdout } = await command(authorsFolder(), "vitest", "run");
  expect(stdout).toMatch(/Tests +1 passed \(1\)/);
  expect(code).toBe(0);
});

test("in vitest a broken behaviour fails with its script, and an unsupported one is skipped", async () => {
  const filter = `["stops/instructions/protected-call", "stops/instructions/close"]`;
  const folder = authorsFolder(blocks("js")[1].replace(`"contract/quota/exceeded"`, filter));
  const { code, stdout, stderr } = await command(folder, "vitest", "run", "--reporter=verbose");
  expect(stdout).toMatch(/Tests +1 failed \| 1 skipped/);
  expect(stdout).toContain("needs lua 5.4");
  expect(stderr).toContain("pcall(doomed) ran = true");
  expect(code).toBe(1);
});

test.each([
  ["contract/instructions/overrides", "passed"],
  ["contract/time/endless-loop", "passed"],
  ["contract/stops/instructions/plain", "passed"],
  ["runaway/coroutine-spin", "passed"],
  ["contract/instructions/endless-loop", "usage.instructions should be from 10000 to 10001"],
  ["contract/memory/strings", `status should be "limit", but is "ok"`],
  ["contract/string/concatenation", `status should be "limit", but is "ok"`],
  ["contract/stops/instructions/resume", "values[0] should be undefined, but is true"],
  ["contract/time/pattern-match", "hung"],
  ["runaway/pcall-retry-loop", "hung"],
])("a count hook on %s: %s", async (filter, verdict) => {
  const { cases } = await runConformance(authorsFolder(), {
    suites: [filter.split("/")[0]],
    filter,
    timeoutMs: verdict === "hung" ? 4_000 : 50_000,
  });
  expect(cases.map(({ status, failure }) => failure?.message ?? status)).toEqual([
    expect.stringContaining(verdict),
  ]);
});
