import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, onTestFinished, test } from "vitest";
import { bin, folderOf, tidelock } from "./tidelock.js";

const unlimited = ["--instructions", "--time-ms", "--output-lines", "--output-bytes"].flatMap(
  (flag) => [flag, "unlimited"],
);

function run(source: string | Buffer, ...args: string[]) {
  return tidelock(["run", "main.lua", ...args], { cwd: folderOf({ "main.lua": source }) });
}

function start(source: string, ...args: string[]) {
  const cwd = folderOf({ "main.lua": source });
  const child = spawn(process.execPath, [bin, "run", "main.lua", ...args], { cwd });
  onTestFinished(() => void child.kill("SIGKILL"));
  return child;
}

describe("output", () => {
  test("goes to stdout, and one line of usage to stderr", () => {
    const { code, stdout, stderr } = run('print("hello", 1.0) return 3, "a", {}');
    expect([code, stdout]).toEqual([0, "hello\t1.0\n"]);
    expect(stderr).toMatch(
      /^ok, returned 3, "a", a record: \d+ instructions, [\d.]+ ms, [\d.]+ KiB peak memory\n$/,
    );
  });

  const values = fileURLToPath(new URL("../../conformance/cases/values/", import.meta.url));
  test.each(readdirSync(values).filter((file) => file.endsWith(".out")))("matches %s", (file) => {
    const script = file.replace(/\.js\.out$/, ".js").replace(/\.out$/, ".lua");
    const { stdoutBytes } = tidelock(["run", script], { cwd: values });
    expect(stdoutBytes).toEqual(readFileSync(values + file));
  });

  test("is cut at its limit, and says so", () => {
    const { code, stdout, stderr } = run("for i = 1, 9 do print(i) end", "--output-lines", "2");
    expect([code, stdout]).toEqual([0, "1\n2\n[output truncated]\n"]);
    expect(stderr).toContain("output truncated");
  });

  test("reaches a slow reader whole, and the wait is not the script's time", async () => {
    const child = start('for i = 1, 900 do print(("x"):rep(999)) end');
    const [summary] = await once(child.stderr, "data");
    expect(String(summary)).toMatch(/^ok/);
    expect(Buffer.concat(await child.stdout.toArray())).toHaveLength(900_000);
  });

  test.skipIf(process.platform === "win32")("comes before the summary in a shared pipe", () => {
    const input = 'for i = 1, 900 do print(("x"):rep(999)) end';
    const command = `'${process.execPath}' '${bin}' run - 2>&1 | (sleep 1; tail -n 1)`;
    expect(String(spawnSync("sh", ["-c", command], { input }).stdout)).toMatch(/^ok: /);
  });

  test.skipIf(process.platform !== "linux")("is made harmless on a terminal only", () => {
    const source = 'print("\\27]0;title\\7 \\u{9b}2J\\r\\u{202e}\\tend")';
    const cwd = folderOf({ "main.lua": source });
    const command = `'${process.execPath}' '${bin}' run main.lua`;
    const { stdout } = spawnSync("script", ["-qec", command, "/dev/null"], { cwd });
    expect(String(stdout)).toContain("\\u001b]0;title\\u0007 \\u009b2J\\u000d\\u202e\tend\r\n");
    expect(run(source).stdout).toBe("\x1b]0;title\x07 \x9b2J\r\u202e\tend\n");
  });

  test("ends the run quietly when its reader leaves", async () => {
    const child = start("for i = 1, math.huge do print(i) for j = 1, 1e6 do end end", ...unlimited);
    child.stdout.once("data", () => child.stdout.destroy());
    const [[code], stderr] = await Promise.all([once(child, "exit"), child.stderr.toArray()]);
    expect([code, stderr.join("")]).toEqual([141, ""]);
  });

  test.skipIf(!existsSync("/dev/full"))("that cannot be written is an error", () => {
    const command = `'${process.execPath}' '${bin}' run - > /dev/full`;
    const { status, stderr } = spawnSync("sh", ["-c", command], { input: "print(1)" });
    expect(String(stderr)).toMatch(/^error: cannot write the output: ENOSPC/);
    expect(status).toBe(2);
  });

  test("appears while the script runs, and Ctrl-C ends it", async () => {
    const child = start('print("started") while true do end', ...unlimited);
    await once(child.stdout, "data");
    child.kill("SIGINT");
    expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
  });
});

describe("a failure", () => {
  test.each(["\n", "\r\n", "\r"])("shows its line and callers, with %j ending lines", (end) => {
    const source = ["\ufeff#!/bin/lua", "local function f()", "  error('no')", "end", "f()"];
    const { code, stdout, stderr } = run(source.join(end));
    expect([code, stdout]).toEqual([1, ""]);
    expect(stderr.split("\n").slice(0, 4)).toEqual([
      "error: main.lua:3: no",
      "  3 | error('no')",
      "    main.lua:3: in function 'f'",
      "    main.lua:5: in main chunk",
    ]);
  });

  test("is shown short and harmless", () => {
    const { stderr } = run(`error("\\27[2J" .. ("x"):rep(1e6)) -- \x1b[2J ${"y".repeat(9999)}`);
    expect(stderr).not.toContain("\x1b");
    expect(stderr.length).toBeLessThan(5_000);
  });

  test.each([
    ["instructions", "while true do end", "--instructions", "1_000", "1000 instructions"],
    ["time", "('a'):rep(99):find(('a-'):rep(30) .. 'b')", "--time-ms", "50", "50 ms"],
    ["memory", "local t = {} while true do t = { t } end", "--memory", "1.5MiB", "1572864 bytes"],
    ["string", "local s = ('x'):rep(5000)", "--string", "1kB", "1000 bytes"],
  ])("by %s gives its reason and line", (limit, line, flag, value, amount) => {
    const { code, stderr } = run(`-- first\n${line}`, flag, value);
    const [reason, shown, ...rest] = stderr.trimEnd().split("\n");
    expect(reason).toMatch(new RegExp(`^limit \\(${limit}\\): main.lua:2: stopped .*${amount}`));
    expect([code, shown]).toEqual([3, `  2 | ${line}`]);
    expect(rest).toEqual([expect.stringMatching(/^stopped: /)]);
  });

  test.each([
    ["\x1bLuaT", [], "bytecode"],
    [Buffer.from("\ufeffprint(1)", "utf16le"), [], "UTF-16"],
    ["print('too long')", ["--source", "9"], "larger than the limit of 9 bytes"],
  ])("of the source itself is named: %#", (source, args, cause) => {
    expect(run(source, ...args)).toMatchObject({ code: 1, stderr: expect.stringContaining(cause) });
  });

  test.skipIf(!existsSync("/dev/zero"))("of an endless file comes at once", () => {
    expect(tidelock(["run", "/dev/zero"]).stderr).toContain("larger than the limit");
  });
});

describe("misuse exits with 2", () => {
  test.each([
    ["", "Usage: tidelock"],
    ["rnu", "Did you mean run?"],
    ["run", "missing required argument"],
    ["run a.lua b.lua", "too many arguments"],
    ["run missing.lua", "cannot read missing.lua: no such file or directory"],
    ["run .", "cannot read .: it is a folder"],
    ["run a.lua --engine luajit", "wasmoon, fengari, quickjs"],
    ["run a.lua --instructions 1.5", "Give a whole number"],
    ["run a.lua --time-ms -1", "Give a whole number"],
    ["run a.lua --time-ms 0", "at least 1"],
    ["run a.lua --memory 16M", "16MiB"],
    ["run a.lua --memroy 1", "Did you mean --memory?"],
  ])("tidelock %s", (line, message) => {
    const cwd = folderOf({ "a.lua": "print(1)" });
    const result = tidelock(line.split(" ").filter(Boolean), { cwd });
    expect(result).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining(message) });
  });
});

describe("--json", () => {
  test("prints the whole result as one object, and nothing else", () => {
    const { code, stdout, stderr } = run('print("a\\255")\nwhile true do end', "--json");
    expect([code, stderr]).toEqual([3, ""]);
    expect(JSON.parse(stdout)).toMatchObject({
      status: "limit",
      limit: "instructions",
      error: { file: "main.lua", line: 2 },
      values: [],
      output: [{ level: "info", text: "a\ufffd", bytes: { $bytes: "Yf8=" } }],
      usage: { instructions: expect.any(Number), hostCalls: 0 },
    });
  });

  describe.each(["wasmoon", "fengari"])("on %s", (engine) => {
    const cases = [
      ["3, 3.0, -0.0, 2^60, 1e300, 0.5", "3,3.0,-0.0,1152921504606847000.0,1e+300,0.5"],
      ["0/0, -1/0", '{"$float":"NaN"},{"$float":"-Infinity"}'],
      ['"\\0\\u{9b}", "\\255"', '"\\u0000\\u009b",{"$bytes":"/w=="}'],
      ["print, { [2] = true }", '{"$function":true},{"$map":[[2,true]]}'],
      ['{ ["$bytes"] = "" }, { __proto__ = 1 }', '{"$map":[["$bytes",""]]},{"__proto__":1}'],
      ["nil, { 1, { a = false } }", 'null,[1,{"a":false}]'],
    ];
    test("keeps what JSON has no form for", () => {
      const source = `return ${cases.map(([lua]) => lua).join(", ")}`;
      const { stdout } = run(source, "--json", "--engine", engine);
      expect(stdout).toContain(`"values":[${cases.map(([, json]) => json).join(",")}]`);
    });
  });

  test("keeps every digit of an integer", () => {
    expect(run("return math.maxinteger", "--json").stdout).toContain("[9223372036854775807]");
  });
});

test("the manual's example prints what the manual shows", () => {
  const page = readFileSync(new URL("../../../docs/manual/cli.md", import.meta.url), "utf8");
  const [, source, line, shown] =
    /```lua\n([^`]*)```\s*```console\n\$ tidelock (.*)\n([^`]*)```/.exec(page);
  const { stdout, stderr } = tidelock(line.split(" "), { cwd: folderOf({ "count.lua": source }) });
  const withoutMeasures = (text) => text.replace(/[\d.,]+ (ms|KiB)/g, "$1");
  expect(withoutMeasures(stdout + stderr)).toBe(withoutMeasures(shown));
});

test("--profile puts the dearest line first, with its source", () => {
  const { stdout, stderr } = run("local n = 0\nfor i = 1, 1e4 do n = n + i end", "--profile");
  expect(stdout).toBe("");
  expect(stderr.split("\n")[1]).toMatch(/20,0\d\d +100\.0% +main\.lua:2 +for i = 1, 1e4/);
});

test("- reads standard input", () => {
  const { code, stdout, stderr } = tidelock(["run", "-"], { input: "print(1)\nerror('no')" });
  expect([code, stdout]).toEqual([1, "1\n"]);
  expect(stderr).toContain("error: stdin:2: no\n  2 | error('no')");
});

test("the engine follows the option, then the file's name", () => {
  expect(run("print(_VERSION)").stdout).toBe("Lua 5.4\n");
  expect(run("print(_VERSION)", "--engine=fengari").stdout).toBe("Lua 5.3\n");
  const cwd = folderOf({ "a.js": "console.log([1, 2].length); return 2n ** 60n" });
  expect(tidelock(["run", "a.js"], { cwd })).toMatchObject({
    code: 0,
    stdout: "2\n",
    stderr: expect.stringContaining("returned 1152921504606846976"),
  });
});

test("help and the version go to stdout", () => {
  const { version } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));
  expect(tidelock(["--version"])).toMatchObject({ code: 0, stdout: `${version}\n` });
  for (const args of [
    ["help", "run"],
    ["run", "--help"],
  ]) {
    expect(tidelock(args)).toMatchObject({ code: 0, stdout: expect.stringContaining("--time-ms") });
  }
});

describe("check", () => {
  const files = {
    "good.lua": "print('ran') error('ran')",
    "good.js": "const ran = () => 1;",
    "bad.lua": "local a\nlocal = 1",
    "bad.js": "\n\nlet = = 1",
  };
  const check = (...names) => tidelock(["check", ...names], { cwd: folderOf(files) });

  test("runs nothing", () => {
    const stderr = "checked 2 files: none failed\n";
    expect(check("good.lua", "good.js")).toMatchObject({ code: 0, stdout: "", stderr });
  });

  test("reports every file's error with its line", () => {
    const { code, stderr } = check("bad.lua", "good.lua", "bad.js");
    expect(code).toBe(1);
    expect(stderr).toMatch(/bad\.lua:2: .*\n {2}2 \| local = 1\n.*bad\.js:3: [^]*: 2 failed\n$/);
  });

  test("goes on past a file that it cannot read", () => {
    const { code, stderr } = check("missing.lua", "bad.lua");
    expect(code).toBe(2);
    expect(stderr).toMatch(/cannot read missing\.lua[^]*bad\.lua:2/);
  });
});

test.each([
  ["sudoku.lua", [], 0, "2 5 4 | 3 6 7 | 1 9 8\n"],
  ["runaway-loop.lua", [], 3, "runaway-loop.lua:3: stopped after exceeding 10000000 instructions"],
  ["runaway-pattern.lua", ["--time-ms", "200"], 3, "runaway-pattern.lua:4: stopped after"],
])("examples/%s does what `npm start` says", (file, args, exitCode, text) => {
  const cwd = fileURLToPath(new URL("../../../examples/", import.meta.url));
  const { code, stdout, stderr } = tidelock(["run", file, ...args], { cwd });
  expect(stdout + stderr).toContain(text);
  expect(code).toBe(exitCode);
});
