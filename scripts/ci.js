// Runs every check, also after one has failed. The count is of tests, plus one for each other step.
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { root, spawn } from "./workspace.js";

const reportFile = join(root, ".build", "test-report.json");
const failures = [];
let passed = 0;

function succeeds(args) {
  console.log(`\n=== npm ${args.join(" ")}`);
  return spawn("npm", args).status === 0;
}

function check(script) {
  if (succeeds(["run", script])) passed++;
  else failures.push(`npm run ${script}`);
}

function test(script, ...filters) {
  rmSync(reportFile, { force: true });
  const reporters = ["--reporter=default", "--reporter=json", `--outputFile.json=${reportFile}`];
  const succeeded = succeeds(["run", script, "--", ...filters, ...reporters]);
  const files = existsSync(reportFile) ? JSON.parse(readFileSync(reportFile)).testResults : [];
  const tests = files.flatMap((file) => file.assertionResults);
  const failed = tests.filter(({ status }) => status === "failed");
  passed += tests.filter(({ status }) => status === "passed").length;
  failures.push(...failed.map(({ fullName }) => fullName));
  // A build, an import or a hook can fail without any test failing.
  if (!succeeded && failed.length === 0) failures.push(`npm run ${script}`);
}

test("test");
check("typecheck");
check("lint:code");
check("lint:format");
// Installing from a git URL builds everything a second time, so only a release does that.
test("test:install", "tarballs.test", "vite.test");

console.log();
for (const failure of failures) console.log(`FAILED ${failure}`);
console.log(`${passed} passed, ${failures.length} failed`);
process.exitCode = failures.length > 0 ? 1 : 0;
