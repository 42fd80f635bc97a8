import { spawnSync } from "node:child_process";

// The hook is a Lua function, since only C could set a C one.
const timer = `
local source = io.read("a")
debug.sethook(function() end, "", 1000)
local started = os.clock()
local result = assert(load(source))()
io.write((os.clock() - started) * 1000, " ", result)`;

export const hasNativeLua = spawnSync("lua5.4", ["-v"]).status === 0;

/** Runs a script on `lua5.4` with a count hook. The time leaves out the start of the process. */
export function runOnNativeLua(source: string): { ms: number; result: number } {
  const { stdout } = spawnSync("lua5.4", ["-e", timer], { input: source, encoding: "utf8" });
  const [ms, result] = stdout.split(" ").map(Number);
  return { ms: ms!, result: result! };
}
