import { execFileSync, spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { hostFunction, t } from "@tidelock/core";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { folderOf, start, write } from "./setup.js";

describe("files", () => {
  test("a BOM, a shebang and CRLF change nothing, line numbers included", async () => {
    const saved = (source: string) => `\ufeff#!/usr/bin/env lua\r\n${source}\r\n`;
    const { errors } = await start({
      "init.lua": saved(`require("lib")`),
      "lib/init.lua": saved(`error("é")`),
    });
    expect(errors).toMatchObject([{ message: "lib/init.lua:2: é" }]);
  });

  test.each([
    [Buffer.from("\ufeffprint(1)", "utf16le"), /not UTF-8 text/],
    [Buffer.from("print('é')", "latin1"), /not UTF-8 text/],
    [Buffer.alloc(5 * 2 ** 20, " "), /larger than the limit/],
  ])("a file that cannot be source is refused (%#)", async (content, message) => {
    const files = { "keybind.lua": `require("a")`, "a.lua": content, "init.lua": content };
    const { errors } = await start(files);
    expect(errors.map((error) => message.test(error.message))).toEqual([true, true]);
  });

  test("a module's faults are located in it, and it can be tried again", async () => {
    const { errors, log } = await start({
      "broken.lua": `\nreturn +`,
      "cycle.lua": `require("cycle")`,
      "count.lua": `n = (n or 0) + 1 assert(n > 1) return n`,
      "init.lua": `
        print(select(2, pcall(require, "cycle")), (pcall(require, "count")), require("count"))
        package.loaded.count = nil
        print(require("count"))
        require("broken")`,
    });
    expect(log.slice(0, 2)).toEqual([
      "Lua: cycle.lua:1: module 'cycle' requires itself false 2",
      "Lua: 3",
    ]);
    expect(errors).toMatchObject([{ file: "broken.lua", line: 2 }]);
  });

  test("a named pipe does not block the program", async () => {
    const folder = folderOf({ "keybind.lua": `require("pipe")` });
    execFileSync("mkfifo", [join(folder, "pipe.lua"), join(folder, "init.lua")]);
    const { errors } = await start({}, { folder });
    expect(errors.map(({ message }) => message)).toEqual([
      expect.stringContaining("module 'pipe' not found"),
      "init.lua is not a regular file",
    ]);
  });

  test("a link out is not found where the system cannot name an open file", async () => {
    const source = `print((pcall(require, "out")), require("inside"))`;
    const folder = folderOf({ "../secret.lua": "", "inside.lua": "return 1", "init.lua": source });
    fs.symlinkSync("../secret.lua", join(folder, "out.lua"));
    const { log } = await start({}, { folder, system: { platform: "darwin" } });
    expect(log).toEqual(["Lua: false 1"]);
  });

  test("the file that was opened is checked, however fast its path changes", async () => {
    const folder = folderOf({
      "../outside/m.lua": `print("leaked")`,
      "../writable.lua": `print("leaked")`,
      "../private.lua": `for _ = 1, 10 do package.loaded["lib.m"] = nil pcall(require, "lib.m") end`,
      "inside/m.lua": `if not seen then seen = true print("inside") end`,
    });
    fs.chmodSync(join(folder, "../writable.lua"), 0o666);
    fs.symlinkSync("../private.lua", join(folder, "init.lua"));
    const swapper = new Worker(
      `const fs = require("fs"), folder = require("worker_threads").workerData;
       const point = (name, target) => {
         fs.symlinkSync(target, folder + "/next");
         fs.renameSync(folder + "/next", folder + "/" + name);
       };
       for (;;) {
         point("init.lua", "../writable.lua"); point("lib", "../outside");
         point("init.lua", "../private.lua"); point("lib", "inside");
       }`,
      { eval: true, workerData: folder },
    );
    onTestFinished(async () => void (await swapper.terminate()));
    const { host, log, errors } = await start({}, { folder });
    for (let i = 0; i < 300 || errors.length === 0 || !log.includes("Lua: inside"); i++) {
      await host.reload();
    }
    expect(log).not.toContain("Lua: leaked");
  });
});

describe("watching", () => {
  const eventually = (check: () => void) => vi.waitFor(check, { timeout: 20_000 });

  test("a change to a module, a new module and a link's target each reload", async () => {
    const source = `print(select(2, pcall(require, "lib.a")))`;
    const folder = folderOf({ "../dots/init.lua": source });
    fs.symlinkSync("../dots/init.lua", join(folder, "init.lua"));
    const { log } = await start({}, { folder, watch: undefined });
    for (const [file, content, line] of [
      ["lib/a.lua", "return 1", "Lua: 1"],
      ["lib/a.lua", "return 22", "Lua: 22"],
      ["../dots/init.lua", "print(3)", "Lua: 3"],
    ]) {
      write(folder, { [file]: content });
      await eventually(() => expect(log.at(-1)).toBe(line));
    }
  });

  test("a removed init.lua unloads its scripts and is not put back behind the user", async () => {
    const { host, folder } = await start(`keys.bind("k", print)`, { watch: true });
    fs.rmSync(join(folder, "init.lua"));
    await eventually(() => expect(host.keys).toEqual([]));
    expect(fs.readdirSync(folder)).toEqual(["keybind.lua"]);
  });

  test("the host's own files and unrelated ones cause no reload", async () => {
    const options = { watch: true, config: { write_definitions: true } };
    const { folder, log } = await start(`print("load")`, options);
    write(folder, { "notes.lua": "" });
    await sleep(700);
    expect(log).toEqual(["Lua: load"]);
  });
});

describe("editor files", () => {
  const config = { write_definitions: true };

  test("a read-only folder is logged, and its scripts run", async () => {
    const folder = folderOf({ "init.lua": `print(require("a"))`, "a.lua": "return 1" });
    // Loads the engine, whose files the other user may not be able to read.
    await start("", { config });
    fs.chmodSync(join(folder, ".."), 0o755);
    fs.chmodSync(folder, 0o555);
    const user = process.geteuid!();
    // Root may write anywhere.
    if (user === 0) process.seteuid!(65534);
    const { log } = await start({}, { folder, config }).finally(() => {
      process.seteuid!(user);
      fs.chmodSync(folder, 0o755);
    });
    expect(log[0]).toMatch(/^\[warn\] cannot write to the scripts folder: EACCES/);
    expect(log.at(-1)).toBe("Lua: 1");
  });

  test("definitions.lua is not written through a hard link", async () => {
    const { host, folder } = await start("", { config });
    const copy = join(folder, "../copy.lua");
    fs.linkSync(join(folder, "definitions.lua"), copy);
    fs.appendFileSync(copy, "-- mine");
    await host.reload();
    expect(fs.readFileSync(copy, "utf8")).toMatch(/-- mine$/);
  });

  const hasServer = !spawnSync("lua-language-server", ["--version"]).error;
  test.skipIf(!hasServer)("the Lua language server checks scripts by them", async () => {
    const { folder } = await start(
      {
        "good.lua": `
          local id = events.on("saved", function(e) log.info(e.file:upper(), app.name()) end)
          events.off(id)
          commands.register("go", function(a, b) return commands.quit(a or b) end, "Goes.")
          keys.bind("q", "go")
          timers.cancel(timers.every(1, function() jobs.add(function() commands.run("go", 1) end) end))`,
        "bad.lua": [`log.inof("x")`, `timers.after("soon", print)`, `os.time()`].join("\n"),
      },
      {
        config,
        allowUndeclaredEvents: false,
        events: { saved: t.record({ file: t.string }) },
        commands: { quit: hostFunction({ params: [["code", t.integer]] }, () => {}) },
        modules: { app: { name: hostFunction({ returns: t.string }, () => "app") } },
      },
    );
    const scratch = join(folder, "../server");
    const paths = [`--check=${folder}`, `--logpath=${scratch}`, `--metapath=${scratch}`];
    spawnSync("lua-language-server", [...paths, "--check_format=json"], { timeout: 50_000 });
    const report = JSON.parse(fs.readFileSync(join(scratch, "check.json"), "utf8"));
    const found = Object.entries<{ code: string }[]>(report).flatMap(([file, problems]) =>
      problems.map(({ code }) => `${file.split("/").at(-1)} ${code}`),
    );
    expect(found.sort()).toEqual([
      "bad.lua param-type-mismatch",
      "bad.lua undefined-field",
      "bad.lua undefined-global",
    ]);
  });
});
