// `npm test`: sets up, builds, and runs vitest with the arguments given.
import { build, install, spawn } from "./workspace.js";

const optionalPrograms = ["chromium", "lua5.4", "lua-language-server"];

install();
build();
for (const program of optionalPrograms) {
  if (!spawn(program, ["--version"], { stdio: "ignore" }).error) continue;
  console.error(`${program} is not on PATH, so the tests that need it are skipped.`);
}
process.exitCode = spawn("vitest", ["run", ...process.argv.slice(2)]).status ?? 1;
