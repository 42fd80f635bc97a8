import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { hostFunction, multiple, t } from "@tidelock/core";
import { wasmoon } from "@tidelock/engine-wasmoon";
import { afterAll, expect, test } from "vitest";

const copy = mkdtempSync(join(tmpdir(), "tidelock-core-"));
afterAll(() => rmSync(copy, { recursive: true }));
for (const part of ["package.json", "dist"]) {
  cpSync(new URL(`../../core/${part}`, import.meta.url), join(copy, part), { recursive: true });
}

test("an engine and an API work with a second copy of core", async () => {
  const other = await import(join(copy, "dist/index.js"));
  expect(other.hostFunction).not.toBe(hostFunction);
  const pair = hostFunction({ params: [["n", t.number]] }, (n) => multiple(n, other.float(n)));
  const sandbox = (await other.createRuntime({ engine: wasmoon(), api: { pair } })).open();

  const { values } = await sandbox.run("return math.type, select(2, pcall(pair)), pair(2)");
  expect(values[0]).toBeInstanceOf(other.ScriptFunction);
  expect(values[1]).toMatch(/pair: argument 1 \(n\) must be a finite number/);
  expect(values[3]).toBeInstanceOf(other.Float);
  expect((await sandbox.call(values[0], values[3])).values).toEqual(["float"]);
  await expect(sandbox.call(values[0], new Date())).rejects.toBeInstanceOf(other.TidelockError);
});
