import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { fullId, runCase } from "./run-case.js";
import { suiteLoaders } from "./suites/index.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { suite: { type: "string" }, filter: { type: "string", default: "" } },
});
const engineUrl = pathToFileURL(resolve(positionals[0]!)).href;
const engine = (await import(engineUrl)).default();
const { suite } = await suiteLoaders[values.suite!]!();
for (const testCase of suite.cases) {
  if (!fullId(suite, testCase).includes(values.filter)) continue;
  const { status, id, failure, reason } = await runCase(suite, testCase, { engine, engineUrl });
  console.log(status, id, failure ?? reason ?? "");
  if (failure) process.exitCode = 1;
}
