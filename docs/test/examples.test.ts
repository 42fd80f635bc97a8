// Each ```ts block is a module of its own, which is type-checked and then run in an empty folder.
import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import ts from "typescript";
import { afterAll, beforeAll, expect, test } from "vitest";
import { docsFolder, repository } from "../src/site/paths.js";
import { documents } from "./documents.js";
import { instrument, wrongResults } from "./shown-results.js";

const project = mkdtempSync(join(tmpdir(), "tidelock-examples-"));
symlinkSync(join(docsFolder, "node_modules"), join(project, "node_modules"), "junction");
afterAll(() => rmSync(project, { recursive: true }));

const examples = documents
  .flatMap(({ name, tokens }) =>
    tokens
      .filter(({ type, info }) => type === "fence" && /^(ts|typescript)$/.test(info.trim()))
      .map(({ content, map }) => ({ place: `${name}:${map[0] + 1}`, code: content })),
  )
  .map((example, index) => ({ ...example, file: join(project, `${index}.mts`) }));

let program;

beforeAll(() => {
  for (const { file, code } of examples) writeFileSync(file, code);
  program = ts.createProgram(
    examples.map(({ file }) => file),
    {
      strict: true,
      skipLibCheck: true,
      target: ts.ScriptTarget.ES2023,
      module: ts.ModuleKind.NodeNext,
      types: ["node"],
      typeRoots: [join(repository, "node_modules/@types")],
    },
  );
});

function typeErrors(file) {
  const source = program.getSourceFile(file);
  const found = [
    ...program.getSyntacticDiagnostics(source),
    ...program.getSemanticDiagnostics(source),
  ];
  return found.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, "\n"));
}

async function run(code) {
  const { program, shown } = instrument(code);
  const cwd = mkdtempSync(join(project, "run-"));
  const [script, log] = [`${cwd}.mjs`, `${cwd}.log`];
  writeFileSync(script, program);
  writeFileSync(log, "");
  await promisify(execFile)(process.execPath, [script, log], { cwd, timeout: 45_000 });
  return wrongResults(shown, readFileSync(log, "utf8"));
}

test.for(examples.map((example) => [example.place, example]))(
  "the example at %s type-checks and prints what it shows",
  async ([, { file, code }]) => {
    expect(typeErrors(file)).toEqual([]);
    expect(await run(code)).toEqual([]);
  },
);

test("a result that is wrong or never printed is found", async () => {
  const wrong = await run(`
    console.log("a", { b: [1, 2] }); // "a" { b: [1, …] }
    console.log([1]); // [2]
    console.log("1");
    // => 12
    if (false) console.log(3); // 3`);
  expect(wrong).toEqual([
    { shown: "[2]", printed: "[ 1 ]" },
    { shown: "12", printed: "'1'" },
    { shown: "3", printed: undefined },
  ]);
  await expect(run(`throw new Error("broken")`)).rejects.toThrow("broken");
});
