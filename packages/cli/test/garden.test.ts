import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderOf, tidelock } from "./tidelock.js";

const plan = JSON.stringify({
  version: 1,
  entities: [{ id: "oak", type: "plant", x: 0, y: 0, species: "Oak", spread: 4 }],
});
const place = `garden.plants.place({ species = "Box", x = 1, y = 2 })\n`;

function workspace(script = place) {
  const cwd = folderOf({
    "plan.json": plan,
    "s.lua": script,
    "bad.json": plan.replace("0", '"0"'),
  });
  return {
    cwd,
    run: (...args) => tidelock(["garden", "run", "s.lua", ...args], { cwd }),
    read: (file) => readFileSync(join(cwd, file), "utf8"),
  };
}

test("runs on an empty plan with all capabilities, and says that nothing was saved", () => {
  const { run } = workspace(
    `${place}output.print(#garden.find.all(), garden.capabilities.has("3d"))`,
  );
  const { code, stdout, stderr } = run();
  expect({ code, stdout }).toEqual({ code: 0, stdout: "1\ttrue\n" });
  expect(stderr).toContain("1 added; not saved");
});

test("saves and draws the result, and leaves the input alone", () => {
  const { run, read } = workspace();
  const files = ["--plan", "plan.json", "--out", "out.json", "--svg", "out.svg"];
  expect(run(...files, "--engine", "fengari").code).toBe(0);
  expect(read("plan.json")).toBe(plan);
  expect(JSON.parse(read("out.json")).entities).toMatchObject([{ id: "oak" }, { x: 1, y: 2 }]);
  expect(read("out.svg")).toContain('class="added"');
});

test.each([
  ["error('no')", 1, /s\.lua:2: no/],
  ["while true do end", 3, /1000000 instructions/],
  ["garden.terrain.elevationAt({ x = 0, y = 0 })", 3, /'terrain'/],
])("after %s, the changes so far are saved", (ending, exitCode, message) => {
  const { run, read } = workspace(place + ending);
  const inPlace = ["--plan", "plan.json", "--out", "plan.json"];
  const { code, stderr } = run(...inPlace, "--capabilities", "3d, plant-placement");
  expect(code).toBe(exitCode);
  expect(stderr).toMatch(message);
  expect(JSON.parse(read("plan.json")).entities).toHaveLength(2);
});

test("--json has the result and the changes", () => {
  const { stdout, stderr } = workspace(`${place}output.warn("hm") return 7`).run("--json");
  expect(stderr).toBe("");
  expect(JSON.parse(stdout)).toMatchObject({
    status: "ok",
    values: [7],
    output: [{ level: "warn", text: "hm" }],
    counters: { creations: 1 },
    changes: [{ after: { species: "Box" } }],
  });
});

test.each([
  [["--capabilities", ""], 3, /'plant-placement'/],
  [["--changes", "0"], 3, /quota of 0 changes/],
  [["--plan", "plan.json", "--plan-entities", "1"], 1, /more than 1 entities/],
])("%j narrows what a run may do", (args, exitCode, message) => {
  expect(workspace().run(...args)).toMatchObject({
    code: exitCode,
    stderr: expect.stringMatching(message),
  });
});

test.each([
  [["--capabilities", "terain"], /unknown capability "terain"/],
  [["--plan", "bad.json", "--out", "plan.json"], /bad\.json: entity 1 \("oak"\), field 'x'/],
  [["--plan", "missing.json"], /missing\.json/],
  [["--plan", "."], /--plan \. is a folder/],
  [["--plan", "plan.json", "--svg", "link.json"], /--svg and --plan are the same file/],
  [["--out", "s.lua"], /--out and the script are the same file/],
  [["--out", "nowhere/out.json"], /no folder nowhere/],
])("%j is refused before anything runs", (args, message) => {
  const { cwd, run, read } = workspace("output.print('ran')");
  symlinkSync("plan.json", join(cwd, "link.json"));
  expect(run(...args)).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
  expect(read("plan.json")).toBe(plan);
  expect(readdirSync(cwd)).toHaveLength(4);
});

test("prints definitions for either language", () => {
  const lua = tidelock(["garden", "definitions"]).stdout;
  expect(lua).toMatch(/^---@meta/);
  expect(lua).toContain("function garden.find.nearest(from, type)");
  const { stdout } = tidelock(["garden", "definitions", "--language", "javascript"]);
  expect(stdout).toMatch(/elevationAt\(place: Place\): number/);
});
