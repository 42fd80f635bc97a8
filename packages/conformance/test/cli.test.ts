import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { bins, command, project } from "./support/command.js";
import { brokenEngine } from "./support/engines.js";

const kit = (cwd, ...args) => command(cwd, "tidelock-conformance", ...args);
const reexport = `export { default } from "@tidelock/engine-fengari";`;
const oneCase = ["--suite", "contract", "--filter", "source/empty"];

/** On the engine that throws: one failure, one unsupported case and one pass. */
const threeCases = ["instructions/endless-loop", "instructions/in-finalizer", "source/empty"];
const reportOn = (fault, reporter) =>
  kit(
    ".",
    brokenEngine(fault).href,
    "--reporter",
    reporter,
    ...threeCases.flatMap((id) => ["--filter", `contract/${id}`]),
  );

test.each([
  ["a file", "./engine.mjs"],
  ["a file without ./, with spaces in its name", "my engine#2.mjs"],
  ["a package's folder", "node_modules/mine"],
  ["a package in the working directory", "mine"],
  ["a package that was installed with the kit", "@tidelock/engine-wasmoon"],
])("takes %s", async (_, module) => {
  const files = {
    "engine.mjs": `${reexport} console.log("noise");`,
    "my engine#2.mjs": reexport,
    "node_modules/mine/package.json": `{ "name": "mine", "exports": { "import": "./main.mjs" } }`,
    "node_modules/mine/main.mjs": reexport,
  };
  const folder = project(files, ["@tidelock/engine-fengari"]);
  const { code, stdout, stderr } = await kit(folder, module, ...oneCase, "--reporter", "json");
  expect(JSON.parse(stdout)).toMatchObject({ passed: 1, failed: 0, unsupported: 0 });
  expect(stderr).toContain(". 1/1");
  expect(code).toBe(0);
});

test.each([
  [[], /missing required argument/],
  [["nowhere"], /cannot find a file or a package named "nowhere"/],
  [["./nowhere.js"], /cannot find a file/],
  [["."], /cannot load the folder/],
  [["plain.mjs"], /default export must be a function that returns an engine/],
  [["throws.mjs"], /cannot load the engine throws.mjs: no VM/],
  [["exits.mjs"], /died \(exit code 3\)/],
  [[brokenEngine("no-features").href], /its manifest needs/],
  [["plain.mjs", "--suite", "contracts"], /unknown suite "contracts"; the suites are contract, /],
  [["plain.mjs", "--filter", "nothing-like-it"], /no case has "nothing-like-it"/],
  [["plain.mjs", "--reporter", "tap"], /pretty, json, junit, markdown/],
  [["plain.mjs", "--timeout-ms", "soon"], /timeout must be a number/],
])("refuses %j", async (args, message) => {
  const folder = project({
    "plain.mjs": "export default {};",
    "throws.mjs": `throw new Error("no VM");`,
    "exits.mjs": "process.exit(3);",
  });
  expect(await kit(folder, ...args)).toEqual({
    code: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});

describe("reporters", () => {
  test("pretty shows the script, what was expected and what happened", async () => {
    const { code, stdout, stderr } = await reportOn("throws", "pretty");
    expect(stdout).toMatch(
      /FAILED contract\/instructions\/endless-loop[^]*while true do[^]*Expected:[^]*Happened:\s+RangeError/,
    );
    expect(stdout).toContain(`needs the feature "collector"`);
    expect(stdout).toContain("1 passed, 1 failed, 1 unsupported");
    expect(stdout).not.toContain("\x1b");
    expect(stderr).toContain("F-. 3/3");
    expect(code).toBe(1);
  });

  test("json has the counts and every case", async () => {
    const { code, stdout } = await reportOn("throws", "json");
    expect(JSON.parse(stdout)).toMatchObject({
      engine: { name: "fengari" },
      passed: 1,
      failed: 1,
      unsupported: 1,
      cases: [
        { status: "failed", source: "contract", failure: { expected: "no exception" } },
        { status: "unsupported", reason: `needs the feature "collector"` },
        { status: "passed", id: "contract/source/empty", behaviour: expect.any(String) },
      ],
    });
    expect(code).toBe(1);
  });

  test("junit marks failures and skips, and escapes what an engine says", async () => {
    const { stdout } = await reportOn("throws", "junit");
    expect(stdout).toContain(`name="contract" tests="3" failures="1" errors="0" skipped="1"`);
    expect(stdout).toContain(`<skipped message="needs the feature &#34;collector&#34;"/>`);
    expect(stdout).toMatch(/<failure message="[^"]*&#60;a trap&#62; \\u001b/);
    expect(stdout).not.toContain("<a trap>");
  });

  test("markdown has the tables and each failure", async () => {
    const { stdout } = await reportOn("throws", "markdown");
    expect(stdout).toMatch(/\| `contract` +\| 1 passed, 1 failed, 1 unsupported \|/);
    expect(stdout).toContain("## Failed: contract/instructions/endless-loop");
  });

  test.each(["pretty", "junit", "markdown"])("an engine's name stays text in %s", async (name) => {
    const { stdout } = await reportOn("hostile-name", name);
    expect(stdout).not.toContain("\x1b");
    if (name !== "pretty") expect(stdout).not.toMatch(/(?<!\\)<a href/);
  });
});

test("a hung engine does not outlive a runner that is killed", async () => {
  const folder = project({
    "hangs.mjs": `
      import { writeFileSync } from "node:fs";
      const manifest = { name: "a", language: "lua", version: "5.4", integerBits: 64, features: [] };
      manifest.enforces = ["instructions", "timeMs", "memoryBytes", "stringBytes"];
      function prepare() {
        writeFileSync("pid", String(process.pid));
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 60_000);
      }
      export default () => ({ manifest, prepare });`,
  });
  const runner = spawn(process.execPath, [bins["tidelock-conformance"], "hangs.mjs", ...oneCase], {
    cwd: folder,
  });
  const patiently = { timeout: 20_000 };
  await expect.poll(() => readFileSync(`${folder}/pid`, "utf8"), patiently).toMatch(/\d/);
  const pid = readFileSync(`${folder}/pid`, "utf8");
  const stateOf = () => spawnSync("ps", ["-o", "stat=", "-p", pid], { encoding: "utf8" }).stdout;
  expect(stateOf()).toMatch(/^\s*[RSD]/);

  runner.kill("SIGKILL");
  await once(runner, "exit");
  // Where nothing reaps orphans, it stays listed as a zombie.
  await expect.poll(stateOf, patiently).toMatch(/^\s*(Z|$)/);
});
