// `npm start`: sets up, then runs `tidelock` with the arguments given, or else shows it at work.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { build, install, root } from "./workspace.js";

const tour = [
  { about: "A script that does its job", args: ["run", "examples/sudoku.lua"], exitCode: 0 },
  {
    about: "A loop that tries to catch its own stop",
    args: ["run", "examples/runaway-loop.lua"],
    exitCode: 3,
  },
  {
    about: "One library call that would take years",
    args: ["run", "examples/runaway-pattern.lua", "--time-ms", "200"],
    exitCode: 3,
  },
];

function tidelock(args, cwd) {
  const bin = join(root, "packages/cli/bin/tidelock.cjs");
  const { status, signal } = spawnSync(process.execPath, [bin, ...args], { cwd, stdio: "inherit" });
  if (signal) process.kill(process.pid, signal);
  return status;
}

install();
build("@tidelock/cli");

const args = process.argv.slice(2);
if (args.length > 0) {
  // npm starts scripts at the root; paths are meant from where the command was typed.
  process.exitCode = tidelock(args, process.env.INIT_CWD);
} else {
  for (const { about, args, exitCode } of tour) {
    console.log(`\n# ${about}\n$ tidelock ${args.join(" ")}`);
    if (tidelock(args, root) !== exitCode) process.exitCode = 1;
  }
  console.log("\nRun your own:  npm start -- run FILE\nAll commands:  npm start -- --help");
}
