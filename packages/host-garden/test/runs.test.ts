import { readdirSync, readFileSync } from "node:fs";
import { fengari } from "@tidelock/engine-fengari";
import { boundsOf, createGarden, gardenCapabilities, MemoryCanvas } from "@tidelock/host-garden";
import { describe, expect, test } from "vitest";
import { canvasOf, evaluate, examples, garden, lua, plant, points } from "./helpers.js";
import { rectangle, sample } from "./helpers.js";

const site = {
  currency: "EUR",
  species: { Oak: { form: "tree", spread: 8, height: 20 } },
  prices: { Box: 7.5, gravel: 20, fence: 30 },
};
const entities = [
  plant("a", 1, 1),
  plant("old", 2, 2, { existing: true }),
  { id: "bed", type: "bed", points: rectangle(0, 0, 4, 2) },
  { id: "walk", type: "path", material: "gravel", width: 1.5, points: points([0, 5], [4, 5]) },
];

describe("editing", () => {
  test("a run reports its net changes", async () => {
    const script = `garden.entities.moveBy("a", { x = 0.1 })
      garden.entities.moveBy("a", { x = 0.1 })
      garden.entities.remove(garden.plants.place({ species = "Oak", x = 0, y = 0 }))
      garden.entities.moveTo("bed", { x = 10, y = 10 })
      garden.entities.remove("walk")`;
    const { changes, counters } = await garden.run(script, { canvas: canvasOf(entities) });
    expect(changes).toEqual([
      { id: "a", before: entities[0], after: plant("a", 1.2, 1) },
      { id: "bed", before: entities[2], after: { ...entities[2], points: rectangle(8, 9, 4, 2) } },
      { id: "walk", before: entities[3], after: undefined },
    ]);
    expect(counters).toEqual({ reads: 0, mutations: 5, creations: 1 });
  });

  test("a new species brings its spread, and any name can be planted", async () => {
    const script = `return garden.entities.update("a", { species = "Oak" }).spread,
      garden.plants.place({ species = "constructor", x = 0, y = 0 }).spread,
      garden.plants.catalog().Oak.height`;
    expect(await evaluate(script, canvasOf(entities, site))).toEqual([8, 0.6, 20]);
  });

  test.each([
    ["plants.place({ species = 'Box', x = 1 / 0, y = 0 })", /field 'x'.*Infinity/],
    ["plants.place({ species = 'Box', x = 0, y = 0, spred = 1 })", /unknown field 'spred'/],
    ["plants.place({ species = ('x'):rep(121), x = 0, y = 0 })", /1 to 120 characters/],
    ["drawing.bed({ points = { { x = 0, y = 0 }, { x = 1, y = 1 } } })", /3 to 1000 points/],
    ["entities.moveBy('bed', { x = 9998 })", /'bed', field 'points', item 2, field 'x'/],
    ["entities.update('a', { width = 2 })", /'a' has an unknown field 'width'/],
    ["entities.update('a', { height = 2 })", /unknown field 'height'/],
    ["entities.update('a', { id = 'b' })", /unknown field 'id'/],
    ["entities.remove()", /must be an entity or its id, but is missing/],
    ["heights.set('walk', 1)", /'walk' has an unknown field 'height'/],
    ["find.nearest({ x = 0 / 0, y = 0 })", /field 'x'.*NaN/],
    ["find.byType('plants')", /"plant".*but is "plants"/],
    ["measure.distance('a', 'elm')", /no entity with the id 'elm'/],
    ["measure.area('a')", /'a' is a single point/],
    ["layout.fill('walk', { spacing = 1 })", /'walk' is a line/],
    ["layout.along({ { x = 0, y = 0 }, { x = 9000, y = 0 } }, { spacing = 0.01 })", /100000/],
  ])("garden.%s is an error that changes nothing", async (call, message) => {
    const canvas = canvasOf(entities);
    const result = await garden.run(`garden.${call}`, { canvas });
    expect(result).toMatchObject({ status: "error", changes: [], error: { line: 1 } });
    expect(result.error.message).toMatch(message);
    expect(canvas.entities()).toEqual(entities);
    expect(canvas.canUndo).toBe(false);
  });
});

test("an estimate leaves out what exists and names what has no price", async () => {
  const script = `garden.structures.fence({ points = ${lua(points([0, 0], [3, 4]))} })
    return garden.costs.estimate(), garden.costs.estimate({ "a", "a" }).total,
      garden.costs.of("old"), garden.costs.of("bed") == nil`;
  const lines = [
    { type: "bed", item: "bed", quantity: 8, unit: "m2" },
    { type: "fence", item: "fence", quantity: 5, unit: "m", unitPrice: 30, cost: 150 },
    { type: "path", item: "gravel", quantity: 6, unit: "m2", unitPrice: 20, cost: 120 },
    { type: "plant", item: "Box", quantity: 1, unit: "each", unitPrice: 7.5, cost: 7.5 },
  ];
  expect(await evaluate(script, canvasOf(entities, site))).toEqual([
    { currency: "EUR", lines, total: 277.5, unpriced: ["bed"] },
    7.5,
    0,
    true,
  ]);
});

describe("bounds on a run", () => {
  test("endless edits stop at the quota and make one small step", async () => {
    const canvas = canvasOf(entities);
    const script = `local by = { x = 0 } while true do pcall(garden.entities.moveBy, "a", by) end`;
    const limits = { instructions: Infinity, timeMs: 50_000 };
    const result = await garden.run(script, { canvas, limits });
    expect(result).toMatchObject({ limit: "changes", counters: { mutations: 100_000 } });
    expect(result.changes).toHaveLength(1);
  });

  test("shapes count by their points", async () => {
    const script = `while true do garden.drawing.bed({ points = ${lua(rectangle(0, 0, 1, 1))} }) end`;
    const result = await garden.run(script, { canvas: canvasOf(), quotas: { points: 42 } });
    expect(result).toMatchObject({ limit: "points", counters: { creations: 10 } });
  });

  test("the time limit holds inside one long call", async () => {
    const star = Array.from({ length: 1000 }, (_, i) => ({
      x: 90 * Math.cos(i * 3.13),
      y: 90 * Math.sin(i * 3.13),
    }));
    const canvas = canvasOf([{ id: "star", type: "path", width: 0.02, points: star }]);
    const limits = { timeMs: 100 };
    const result = await garden.run(`garden.lighting.coverage("star")`, { canvas, limits });
    expect(result.limit).toBe("time");
    expect(result.usage.elapsedMs).toBeLessThan(5_000);
  });
});

describe("embedding", () => {
  const place = (x) => `garden.plants.place({ species = "Box", x = ${x}, y = 0 })`;

  test("nothing is granted by default, and a misspelt grant is refused", async () => {
    const bare = await createGarden({ engine: fengari(), limits: { instructions: undefined } });
    const canvas = canvasOf();
    expect(bare.limits.instructions).toBe(1_000_000);
    expect((await bare.run(place(0), { canvas })).limit).toBe("capability");
    await expect(bare.run("", { canvas, capabilities: ["3D"] })).rejects.toThrow('"3D"');
    await expect(createGarden({ engine: fengari(), capabilities: "3d" })).rejects.toThrow("a list");
    await expect(bare.run("", {})).rejects.toThrow("needs a canvas");
  });

  test("runs that are started together are separate steps, even after one is refused", async () => {
    const canvas = canvasOf();
    const runs = [{}, { limits: { timeMs: -1 } }, {}].map((options, x) =>
      garden.run(place(x), { canvas, ...options }),
    );
    const ends = await Promise.allSettled(runs);
    expect(ends.map(({ status }) => status)).toEqual(["fulfilled", "rejected", "fulfilled"]);
    canvas.undo();
    expect(canvas.entities()).toMatchObject([{ x: 0 }]);
  });
});

/** The least that an editor has to write. */
function listCanvas({ entities, ...site }) {
  const all = new Map(entities.map((entity) => [entity.id, entity]));
  const list = (type) => [...all.values()].filter((entity) => !type || entity.type === type);
  let made = 0;
  return {
    site,
    get: (id) => all.get(id),
    entities: list,
    touching: (_, type) => list(type),
    nearest: (_, distanceTo, type) =>
      list(type)
        .filter((entity) => distanceTo(entity) < Infinity)
        .sort((a, b) => distanceTo(a) - distanceTo(b))[0],
    newId: () => `new-${++made}`,
    put: (entity) => void all.set(entity.id, entity),
    remove: (id) => void all.delete(id),
    beginStep: () => () => {},
  };
}

describe("the sample automations", async () => {
  const onFengari = await createGarden({ engine: fengari(), capabilities: gardenCapabilities });
  const lastLines = {
    "cost-sheet.lua": /^Total +15621\.51$/,
    "fill-beds.lua": /^Sunny bed: 56 plants in 18\.3 m²$/,
    "hedge-along-path.lua": /^Planted 52 Buxus sempervirens along 12\.3 m of path\.$/,
    "spacing-check.lua": /^Checked 57 plants: 2 too close\.$/,
    "water-the-lawn.lua": /^Lawn: 28% watered, now 9[5-9]%/,
  };
  const files = readdirSync(examples).filter((file) => file.endsWith(".lua"));

  test.each(files)("%s does the same on any engine and any canvas", async (file) => {
    const source = readFileSync(new URL(file, examples));
    const [canvas, other] = [new MemoryCanvas(sample), listCanvas(sample)];
    const result = await garden.run(source, { canvas });
    expect(result.error).toBeUndefined();
    expect(result.output.at(-1).text).toMatch(lastLines[file]);
    expect((await onFengari.run(source, { canvas: other })).output).toEqual(result.output);
    expect(other.entities().map(boundsOf)).toEqual(canvas.entities().map(boundsOf));

    expect((await garden.run(source, { canvas })).changes).toEqual([]);
    expect((await garden.run(source, { canvas: canvasOf() })).status).toBe("ok");
    canvas.undo();
    expect(canvas.toPlan()).toEqual(sample);
  });
});
