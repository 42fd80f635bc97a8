import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { bin, folderOf, tidelock } from "./tidelock.js";

const examples = fileURLToPath(new URL("../../../examples/sideporch/", import.meta.url));
const sideporch = (args: string[], options = {}) =>
  tidelock(["sideporch", ...args], { cwd: examples, ...options });

test("test fires a trigger with libraries and settings, and reports as JSON", () => {
  const cwd = folderOf({
    "main.lua": `sideporch.on("button", function(click)
      sideporch.update(click.message, require("words").hello .. sideporch.setting("n") .. sideporch.setting("s")) end)`,
    "words.lua": `return { hello = "hi " }`,
  });
  const trigger = JSON.stringify({ kind: "button", value: "x", settings: { n: 2 } });
  const args = ["--library", "words=words.lua", "--setting", "s=!", "--trigger", trigger, "--json"];
  const { code, stdout } = sideporch(["test", "main.lua", ...args], { cwd });
  expect(JSON.parse(stdout)).toMatchObject({
    ok: true,
    called: 1,
    log: ["→ update message 1: hi 2.0!"],
  });
  expect(code).toBe(0);
});

test("test exits with 1 for the script's fault and 2 for the user's", () => {
  expect(sideporch(["test", "-"], { input: `print("\\27[2J") while true do end` })).toMatchObject({
    code: 1,
    stdout: "\\u001b[2J\n",
    stderr: expect.stringContaining("error: line 1: stopped: the script ran too long"),
  });
  expect(sideporch(["test", "dice.lua", "--trigger", '{"kind":"message","txt":""}'])).toMatchObject(
    {
      code: 2,
      stderr: expect.stringContaining('"txt"'),
    },
  );
});

test("test takes a shareable file", () => {
  const args = ["--no-http", "--setting", "url=http://localhost/", "--trigger", '{"kind":"timer"}'];
  expect(sideporch(["test", "uptime.sideporch.json", ...args]).stdout).toContain(
    "is down (no answer)",
  );
});

test("serve runs the examples in a piped chat", () => {
  const input =
    "lunch? pizza, noodles\n:click 2 pizza\n:join Bob\n/roll 3d1\n:react 1 tada\n:timers\n:click 9 x\n";
  const { code, stdout, stderr } = sideporch(
    ["serve", "--port", "0", "dice.lua", "lunch-poll.lua", "standup.lua"],
    { input },
  );
  expect(stdout).toContain(
    "2 #general (thread 1) lunch-poll: Where shall we eat? pizza: 1 [pizza] [noodles] (edited)",
  );
  expect(stdout).toContain("standup: Welcome, @bob.");
  expect(stdout).toContain("(only you) Bob rolled 3d1: **3**");
  expect(stdout).toContain("standup: Good morning!");
  expect([code, stderr]).toEqual([0, "error: there is no message 9\n"]);
});

test("serve answers webhooks, and follows its files and its data", async () => {
  const cwd = folderOf({ "live.lua": "" });
  const data = ["--data", join(cwd, "data")];
  const files = [join(examples, "deploy-hook.lua"), "live.lua"];
  const child = spawn(
    process.execPath,
    [bin, "sideporch", "serve", "--port", "0", "--no-chat", ...data, ...files],
    { cwd },
  );
  onTestFinished(() => void child.kill("SIGKILL"));
  let output = "";
  child.stdout.on("data", (chunk) => (output += chunk));
  const shows = (text: string) => expect.poll(() => output, { timeout: 30_000 }).toContain(text);
  await shows("Listening");

  const url = /http:\S+hooks\S+/.exec(output)![0];
  const post = async (body: string) =>
    (await fetch(url, { method: "POST", headers: { "x-token": "sesame" }, body })).status;
  expect([await post("{}"), await post("x".repeat(300_000))]).toEqual([401, 413]);
  sideporch(["secrets", "set", "DEPLOY_TOKEN", ...data], { input: "sesame\r\n" });
  await expect.poll(() => post('{"service":"api","ok":true}'), { timeout: 30_000 }).toBe(200);
  await shows("deploy-hook: **api** is live");
  writeFileSync(join(cwd, "live.lua"), `print("edited")`);
  await shows("edited");

  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([0, null]);
  expect(sideporch(["runs", "live", ...data]).stdout).toMatch(/load .* ms\n {2}edited\n$/);
  expect(sideporch(["history", "live", ...data]).stdout).toMatch(/^version.*\n3 .*\n2 .* file\n$/);
  sideporch(["restore", "live", "2", ...data]);
  expect(JSON.parse(sideporch(["history", "live", "4", "--json", ...data]).stdout)).toMatchObject({
    source: "",
  });
});

test("import, configure, back up and export", () => {
  const folder = folderOf();
  const [data, copy] = [
    ["--data", join(folder, "data")],
    ["--data", join(folder, "copy")],
  ] as const;
  expect(sideporch(["list", ...data])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("no automations"),
  });
  expect(sideporch(["import", "uptime.sideporch.json", ...data]).stdout).toBe(
    "added library health\nadded automation Uptime\n",
  );
  expect(sideporch(["configure", "uptime", "--on", ...data]).stderr).toContain("Set url before");
  const settings = ["--setting", "url=http://localhost/", "--setting", "seconds=30"];
  expect(sideporch(["configure", "uptime", "--on", ...settings, ...data]).stdout).toMatch(
    /Uptime +on[^]*seconds \(number\) +30/,
  );
  sideporch(["secrets", "set", "KEY", ...data], { input: "value" });
  sideporch(["backup", copy[1], "--without-key", ...data]);
  expect(sideporch(["secrets", "list", ...copy]).stdout).toMatch(/^KEY +stored +cannot be read/);
  const { items } = JSON.parse(sideporch(["export", "Uptime", ...copy]).stdout);
  expect(items).toMatchObject([{ name: "health" }, { name: "Uptime", requires: ["health"] }]);
});
