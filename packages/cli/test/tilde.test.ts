import { spawn } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { bin, folderOf, tidelock } from "./tidelock.js";

const run = (cwd: string, args: string[], input?: string) =>
  tidelock(["tilde", "run", ".", ...args], { cwd, input });

test.each(["wasmoon", "fengari"])("--once on %s runs the jobs but waits for no timer", (engine) => {
  const folder = folderOf({
    "init.lua": `timers.every(60, print)
      jobs.add(function() jobs.add(function() log.warn(#"😀") end) error("boom") end)
      print(io, os)`,
  });
  expect(run(folder, ["--once", "--engine", engine])).toMatchObject({
    code: 0,
    stdout: "Lua: nil nil\n[error] script_error in job: init.lua:2: boom\n[warn] Lua: 2\n",
  });
});

test("the prompt emits events, runs commands and presses keys", () => {
  const folder = folderOf({
    "init.lua": `events.on("saved", function(e) jobs.add(function() print(e.file) end) end)
      commands.register("echo", function(...) return ... end, "Gives its arguments back.")
      keys.bind("ctrl+k", function() print("pressed") end)`,
  });
  const input = 'run echo 1 007 "a b" {"x": [1]}\r\nkey Ctrl+K\n\nlist\nemit saved {"file": "é"}';
  const { code, stdout } = run(folder, [], input);
  expect([code, ...stdout.split("\n")]).toEqual([
    0,
    "= 1, '007', 'a b', { x: [ 1 ] }",
    "Lua: pressed",
    expect.stringMatching(/^run echo +Gives its arguments back.$/),
    "key ctrl+k",
    "Lua: é",
    "",
  ]);
});

test("a wrong line is explained, and the next one is still read", () => {
  const folder = folderOf({ "init.lua": `print("load")` });
  const { code, stdout, stderr } = run(
    folder,
    [],
    "dance\nrun x\nemit e {\nkey\nreload\nquit\nreload",
  );
  expect([code, stdout]).toEqual([2, "Lua: load\nLua: load\n"]);
  expect(stderr).toMatch(/"dance".*\n.*no command "x".*\n.*not JSON.*\n.*key needs a name/);
});

test("--config and the backstops set the limits", () => {
  const folder = folderOf({
    "small.toml": "[scripting]\nmax_instructions = 500",
    "init.lua": `jobs.add(function() ("a"):rep(5000):find(".-.-.-b") end)\nwhile true do end`,
  });
  expect(run(folder, ["--once", "--config", "small.toml", "--time-ms", "300"]).stdout).toBe(
    "[error] script_error in init.lua (init.lua:2): stopped after exceeding 500 instructions\n" +
      "[error] script_error in job (init.lua:1): stopped after exceeding 300 ms\n",
  );
});

test("a config that is off or wrong, a file or another language leaves the folder alone", () => {
  const folder = folderOf({ off: "scripting.enabled = false", bad: "scripting.enabld = true" });
  expect(run(folder, ["--config", "off"])).toMatchObject({
    code: 0,
    stdout: "scripting is disabled in off\n",
  });
  for (const [{ code, stderr }, message] of [
    [run(folder, ["--config", "bad"]), /no key "enabld"/],
    [run(folder, ["--engine", "quickjs"]), /Tilde scripts are Lua/],
    [tidelock(["tilde", "run", join(folder, "off")]), /is a file/],
  ] as const) {
    expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
  }
  expect(readdirSync(folder)).toEqual(["bad", "off"]);
});

test("while it waits for input, timers run and a saved file is loaded", async () => {
  const folder = folderOf({ "init.lua": `timers.after(0.01, function() print("old") end)` });
  const child = spawn(process.execPath, [bin, "tilde", "run", folder]);
  onTestFinished(() => void child.kill());
  let output = "";
  child.stdout.on("data", (data) => (output += data));
  await vi.waitFor(() => expect(output).toBe("Lua: old\n"), 20_000);
  writeFileSync(join(folder, "init.lua"), `timers.every(9, print) print("new")`);
  await vi.waitFor(() => expect(output).toMatch(/Lua: new\n$/), 20_000);
  child.stdin.write("quit\n");
  await vi.waitFor(() => expect(child.exitCode).toBe(0), 20_000);
});
