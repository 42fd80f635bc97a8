import { fileURLToPath } from "node:url";
import ts from "typescript";
import { expect, test } from "vitest";

test("a declaration gives its implementation's types", () => {
  const file = fileURLToPath(new URL("types/declarations.ts", import.meta.url));
  const program = ts.createProgram([file], {
    strict: true,
    skipLibCheck: true,
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.NodeNext,
  });
  const problems = ts.formatDiagnostics(
    ts.getPreEmitDiagnostics(program),
    ts.createCompilerHost({}),
  );
  expect(problems).toBe("");
});
