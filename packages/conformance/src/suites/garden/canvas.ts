import { gardenCapabilities } from "@tidelock/host-garden";
import { withAdded, type GardenCase } from "./case.js";

const plant200 = {
  lua: `for i = 1, 200 do garden.plants.place({ species = "Box", x = i, y = 0 }) end
output.print("placed")
`,
  javascript: `for (let x = 1; x <= 200; x++) garden.plants.place({ species: "Box", x, y: 0 });
output.print("placed");
`,
};

/** The 200 plants stay, and so does the output that shows how far the run got. */
const partialRun = { expectEntities: withAdded(200, { species: "Box" }) };
const output = [{ text: "placed" }];

export const canvasCases: readonly GardenCase[] = [
  {
    id: "find/all",
    behaviour: "garden.find.all() gives every entity in one list.",
    script: {
      lua: `local ids = {}
for i, entity in ipairs(garden.find.all()) do ids[i] = entity.id end
return ids`,
      javascript: "return garden.find.all().map((entity) => entity.id)",
    },
    capabilities: [],
    expect: { status: "ok", values: [["oak", "rose", "border"]] },
  },
  {
    id: "find/by-type",
    behaviour: "garden.find.byType() gives those of one type.",
    script: {
      lua: `return garden.find.byType("plant"), #garden.find.byType("pond")`,
      javascript: `return [garden.find.byType("plant"), garden.find.byType("pond").length]`,
    },
    capabilities: [],
    expect: { status: "ok", values: [[{ id: "oak" }, { id: "rose" }], 0] },
  },
  {
    id: "find/nearest",
    behaviour: "garden.find.nearest() gives the closest entity, and garden.measure how far it is.",
    script: {
      lua: `local found = garden.find.nearest({ x = 10, y = 13 })
return found.id, garden.measure.distance(found, { x = 10, y = 13 })`,
      javascript: `const found = garden.find.nearest({ x: 10, y: 13 });
return [found.id, garden.measure.distance(found, { x: 10, y: 13 })];`,
    },
    capabilities: [],
    expect: { status: "ok", values: ["rose", 5] },
  },
  {
    id: "partial/budget",
    behaviour: "Changes and output from before a budget error stay, and one undo reverts them all.",
    script: {
      lua: `${plant200.lua}while true do end`,
      javascript: `${plant200.javascript}while (true);`,
    },
    expect: { status: "limit", limit: "instructions", output },
    ...partialRun,
  },
  {
    id: "partial/timeout",
    behaviour: "Changes and output from before a timeout stay, and one undo reverts them all.",
    script: {
      lua: `${plant200.lua}while true do garden.find.all() end`,
      javascript: `${plant200.javascript}while (true) garden.find.all();`,
    },
    limits: { timeMs: 1_000 },
    listingMs: 100,
    expect: { status: "limit", limit: "time", output },
    ...partialRun,
  },
  {
    id: "partial/capability",
    behaviour: "Changes and output from before a gated call stay, and one undo reverts them all.",
    script: {
      lua: `${plant200.lua}garden.terrain.elevationAt({ x = 0, y = 0 })`,
      javascript: `${plant200.javascript}garden.terrain.elevationAt({ x: 0, y: 0 })`,
    },
    capabilities: gardenCapabilities.filter((name) => name !== "terrain"),
    expect: { status: "limit", limit: "capability", output },
    ...partialRun,
  },
  {
    id: "partial/error",
    behaviour: "Changes and output from before a script error stay, and one undo reverts them all.",
    script: {
      lua: `${plant200.lua}error("out of compost")`,
      javascript: `${plant200.javascript}throw new Error("out of compost")`,
    },
    expect: { status: "error", error: { message: /out of compost/ }, output },
    ...partialRun,
  },
  {
    id: "partial/output-full",
    behaviour: "A run whose output is full still changes the canvas.",
    script: {
      lua: `for i = 1, 1001 do output.print(i) end ${plant200.lua}`,
      javascript: `for (let i = 1; i <= 1001; i++) output.print(i); ${plant200.javascript}`,
    },
    expect: { status: "ok" },
    ...partialRun,
  },
  {
    id: "undo/whole-run",
    behaviour: "One undo reverts all that a run did and none of the run before; redo restores it.",
    earlier: {
      lua: `garden.plants.place({ species = "Yew", x = 0, y = 0 })`,
      javascript: `garden.plants.place({ species: "Yew", x: 0, y: 0 })`,
    },
    script: {
      lua: `garden.entities.remove("oak")
garden.entities.moveTo("rose", { x = 2, y = 2 })
garden.entities.update("border", { material = "gravel" })
garden.plants.place({ species = "Box", x = 1, y = 1 })`,
      javascript: `garden.entities.remove("oak");
garden.entities.moveTo("rose", { x: 2, y: 2 });
garden.entities.update("border", { material: "gravel" });
garden.plants.place({ species: "Box", x: 1, y: 1 });`,
    },
    expect: { status: "ok" },
    expectEntities: [
      { id: "rose", x: 2, y: 2 },
      { id: "border", material: "gravel" },
      { species: "Yew" },
      { species: "Box" },
    ],
  },
  {
    id: "bad-input/not-a-number",
    behaviour: "A coordinate that is not a number is an error that names it, and changes nothing.",
    script: {
      lua: `garden.plants.place({ species = "Box", x = 0 / 0, y = 0 })`,
      javascript: `garden.plants.place({ species: "Box", x: NaN, y: 0 })`,
    },
    expect: { status: "error", error: { message: /'x'.*NaN/, line: 1 } },
  },
  {
    id: "bad-input/unknown-id",
    behaviour: "An unknown id is an error that names it, and changes nothing.",
    script: { lua: `garden.entities.remove("elm")`, javascript: `garden.entities.remove("elm")` },
    expect: { status: "error", error: { message: /'elm'/, line: 1 } },
  },
];
