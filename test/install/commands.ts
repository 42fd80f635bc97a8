import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

/** Runs one of the project's installed commands. */
export function command(project: string, name: string, ...args: string[]) {
  const bin = join(project, "node_modules", ".bin", name);
  return spawnSync(bin, args, { cwd: project, encoding: "utf8", timeout: 100_000 });
}

/** What every way of installing must give. */
export function testCommands(project: string) {
  function tidelock(file: string, source: string, ...args: string[]) {
    mkdirSync(join(project, file, ".."), { recursive: true });
    writeFileSync(join(project, file), source);
    return command(project, "tidelock", ...args);
  }

  test.each([
    ["wasmoon", "print(6 * 7) while true do end"],
    ["fengari", "print(6 * 7) while true do end"],
    ["quickjs", "console.log(6 * 7); for (;;);"],
  ])("tidelock runs and stops a script on %s", (engine, source) => {
    const choice = engine === "wasmoon" ? [] : ["--engine", engine];
    const { status, stdout, stderr } = tidelock("spin", source, "run", "spin", ...choice);
    expect(stderr).toContain("limit (instructions): spin:1:");
    expect([status, stdout]).toEqual([3, "42\n"]);
  });

  test.each([
    ["garden", "script.lua", ["run", "script.lua"]],
    ["sideporch", "script.lua", ["test", "script.lua"]],
    ["tilde", "scripts/init.lua", ["run", "scripts", "--once"]],
  ])("tidelock %s runs a script", (host, file, args) => {
    const { status, stdout, stderr } = tidelock(file, 'print("n" .. 6 * 7)', host, ...args);
    expect(stdout + stderr).toContain("n42");
    expect(status).toBe(0);
  });

  test("tidelock-conformance tests an engine", () => {
    const args = ["@tidelock/engine-wasmoon", "--suite", "values", "--reporter", "json"];
    const { status, stdout, stderr } = command(project, "tidelock-conformance", ...args);
    expect(status, stderr).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({ failed: 0 });
    expect(JSON.parse(stdout).passed).toBeGreaterThan(0);
  });
}
