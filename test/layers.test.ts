import { ESLint } from "eslint";
import { expect, test } from "vitest";

const eslint = new ESLint();

test.each([
  ["core", 'import "./limits.js";', true],
  ["core", 'import "node:fs";', false],
  ["core", 'import "fs/promises";', false],
  ["core", 'await import("node:fs");', false],
  ["core", 'export * from "@tidelock/engine-wasmoon";', false],
  ["engine-fengari", 'import "@tidelock/core/lua";', true],
  ["engine-fengari", 'import "@tidelock/engine-wasmoon";', false],
  ["engine-fengari", 'import "../../core/dist/unit.js";', false],
  ["engine-wasmoon", 'import "@tidelock/host-garden";', false],
  ["host-tilde", 'import "@tidelock/core"; import "node:fs";', true],
  ["host-tilde", 'import "@tidelock/core/engine";', false],
  ["host-tilde", 'import "@tidelock/engine-wasmoon";', false],
  ["host-garden", 'import "node:fs";', false],
  ["conformance", 'import "@tidelock/host-garden";', true],
  ["conformance", 'import "@tidelock/engine-wasmoon";', false],
  ["cli", 'import "@tidelock/host-garden/node";', true],
  ["cli", 'import "@tidelock/conformance";', false],
])("in %s, %s passes the linter: %s", async (name, code, allowed) => {
  const [{ messages }] = await eslint.lintText(code, { filePath: `packages/${name}/src/file.ts` });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(allowed ? [] : ["no-restricted-syntax"]);
});
