import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createRuntime, hostFunction, printer, t, typeScriptDefinitions } from "@tidelock/core";
import { quickjs } from "@tidelock/engine-quickjs";
import ts from "typescript";
import { expect, onTestFinished, test } from "vitest";

const page = readFileSync(new URL("../../../docs/manual/javascript.md", import.meta.url), "utf8");
const blocks = (language) =>
  [...page.matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, "gm"))].map(
    ([, code]) => code,
  );

test.each(blocks("js"))("the manual's script %# prints what its comments say", async (source) => {
  const { status, output } = await (await createRuntime({ engine: quickjs() })).run(source);
  expect(status).toBe("ok");
  expect(output.map(({ text }) => text)).toEqual(
    [...source.matchAll(/; \/\/ (.*)/g)].map(([, text]) => text),
  );
});

const Plant = t.named("Plant", t.record({ name: t.string, height: t.optional(t.number) }));
const api = {
  log: printer("warn"),
  beds: {
    count: 2,
    plants: hostFunction({ params: [["bed", t.integer]], returns: t.list(Plant) }, async () => [
      { name: "kale" },
    ]),
    onRain: hostFunction({ params: [["handler", t.callback([["mm", t.number]])]] }, () => {}),
  },
};

function typeErrorsOf(source) {
  const folder = mkdtempSync(join(tmpdir(), "tidelock-quickjs-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "api.d.ts"), typeScriptDefinitions(api));
  writeFileSync(join(folder, "script.js"), source);
  const config = JSON.parse(blocks("json")[0]);
  const { fileNames, options } = ts.parseJsonConfigFileContent(
    config,
    ts.sys,
    folder,
    {},
    join(folder, "jsconfig.json"),
  );
  const diagnostics = ts.getPreEmitDiagnostics(ts.createProgram(fileNames, options));
  return diagnostics.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, "\n"));
}

test("a script that runs passes its generated definitions, set up as the manual says", async () => {
  const source = `
    const plants = await beds.plants(beds.count);
    beds.onRain((mm) => log(mm.toFixed(1)));
    console.log(plants[0].name.toUpperCase(), plants[0].height ?? 0);
    // @ts-ignore
    return plants.length;`;
  const result = await (await createRuntime({ engine: quickjs(), api })).run(source);
  expect(result).toMatchObject({ values: [1], output: [{ text: "KALE 0" }] });
  expect(typeErrorsOf(source)).toEqual([]);
});

test("the definitions catch a wrong argument, a missing await and a missing global", () => {
  expect(typeErrorsOf(`beds.plants("one").length; setTimeout(log)`)).toEqual([
    expect.stringMatching(/'string' is not assignable/),
    expect.stringMatching(/'length' does not exist on type 'Promise/),
    expect.stringMatching(/setTimeout/),
  ]);
});
