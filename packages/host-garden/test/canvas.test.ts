import { boundsOf, MemoryCanvas } from "@tidelock/host-garden";
import fc from "fast-check";
import { expect, test } from "vitest";
import { canvasOf, plant, rectangle } from "./helpers.js";

const gap = (a, b) =>
  Math.sqrt(
    Math.max(0, a.minX - b.maxX, b.minX - a.maxX) ** 2 +
      Math.max(0, a.minY - b.maxY, b.minY - a.maxY) ** 2,
  );

test("edits, undo, redo and searches agree with a plain list", () => {
  const coordinate = fc.integer({ min: -8, max: 8 });
  const id = fc.nat(60).map((n) => `e${n}`);
  const edit = fc.tuple(
    fc.constantFrom("plant", "plant", "bed", "remove"),
    id,
    coordinate,
    coordinate,
  );
  const action = fc.oneof(
    fc.array(edit, { maxLength: 30, size: "max" }),
    fc.constantFrom("undo", "redo"),
  );
  const probe = fc.tuple(coordinate, coordinate, fc.constantFrom(undefined, "plant", "bed"));
  const session = fc.array(fc.tuple(action, probe), { maxLength: 25, size: "max" });

  const property = fc.property(session, (steps) => {
    const canvas = new MemoryCanvas();
    let versions = [[]];
    let at = 0;
    for (const [step, [x, y, type]] of steps) {
      if (step === "undo") {
        expect(canvas.undo()).toBe(at > 0);
        at = Math.max(0, at - 1);
      } else if (step === "redo") {
        expect(canvas.redo()).toBe(at < versions.length - 1);
        at = Math.min(versions.length - 1, at + 1);
      } else {
        const model = new Map(versions[at].map((entity) => [entity.id, entity]));
        const endStep = canvas.beginStep();
        for (const [kind, id, x, y] of step) {
          const bed = { id, type: "bed", points: rectangle(x, y, 2, 1) };
          if (kind === "remove") model.delete(id);
          else model.set(id, kind === "bed" ? bed : plant(id, x, y));
          if (kind === "remove") canvas.remove(id);
          else canvas.put(model.get(id));
        }
        endStep();
        const next = [...model.values()];
        const isSame =
          next.length === versions[at].length && next.every((e, i) => e === versions[at][i]);
        if (!isSame) versions = [...versions.slice(0, ++at), next];
      }

      const expected = versions[at].filter((entity) => !type || entity.type === type);
      expect(canvas.entities(type)).toEqual(expected);
      const box = { minX: x, minY: y, maxX: x + 1, maxY: y + 2 };
      const distanceTo = (entity) => gap(box, boundsOf(entity));
      expect(canvas.touching(box, type)).toEqual(expected.filter((e) => distanceTo(e) === 0));
      const [nearest] = expected.toSorted((a, b) => distanceTo(a) - distanceTo(b));
      expect(canvas.nearest(box, distanceTo, type)).toEqual(nearest);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test("a search looks at a handful of entities, however many there are", () => {
  const grid = Array.from({ length: 10_000 }, (_, i) => plant(`p${i}`, i % 100, i / 100));
  const from = boundsOf({ x: 40.2, y: 70.4 });
  let looks = 0;
  const found = canvasOf(grid).nearest(from, (entity) => (looks++, gap(from, boundsOf(entity))));
  expect(found.id).toBe("p7040");
  expect(looks).toBeLessThan(20);
});

test("searches are right after a large step is undone and redone", () => {
  const canvas = canvasOf([plant("first", 0, 0)]);
  const everywhere = { minX: -1, minY: -1, maxX: 9000, maxY: 1 };
  const endStep = canvas.beginStep();
  for (let x = 1; x <= 3000; x++) canvas.put(plant(`p${x}`, x, 0));
  endStep();
  expect(canvas.touching(everywhere)).toHaveLength(3001);
  canvas.undo();
  expect(canvas.touching(everywhere)).toHaveLength(1);
  canvas.redo();
  expect(canvas.touching(everywhere)).toHaveLength(3001);
});

test("the id of a removed entity is not given out again", () => {
  const canvas = canvasOf([plant("plant-7", 0, 0)]);
  canvas.remove("plant-7");
  expect(canvas.newId("plant")).toBe("plant-8");
});

test("a full canvas refuses more and stays as it was", () => {
  const canvas = new MemoryCanvas(undefined, { entities: 2, points: 4 });
  canvas.put(plant("a", 0, 0));
  const bed = { id: "b", type: "bed", points: rectangle(0, 0, 1, 1) };
  expect(() => canvas.put(bed)).toThrow("more than 4 points");
  canvas.put(plant("b", 0, 0));
  expect(() => canvas.put(plant("c", 0, 0))).toThrow("more than 2 entities");
  canvas.put(plant("b", 1, 1));
  expect(canvas.entities()).toEqual([plant("a", 0, 0), plant("b", 1, 1)]);
});

test.each([
  ["steps", { undoSteps: 3 }, 3],
  // Each step holds the plant before and after.
  ["entities", { entities: 5 }, 5],
  ["points", { points: 1 }, 1],
])("the history is bounded in %s", (_, capacity, kept) => {
  const canvas = new MemoryCanvas({ version: 1, entities: [plant("a", 0, 0)] }, capacity);
  for (let x = 1; x <= 20; x++) canvas.put(plant("a", x, 0));
  while (canvas.canUndo) canvas.undo();
  expect(canvas.get("a").x).toBe(20 - kept);
});

test("misuse is refused", () => {
  const canvas = new MemoryCanvas();
  expect(() => canvas.put(plant("a", NaN, 0))).toThrow(/'x'.*NaN/);
  expect(() => new MemoryCanvas(undefined, { entites: 5 })).toThrow('"entites"');
  expect(() => new MemoryCanvas(undefined, { points: NaN })).toThrow("capacity.points");
  canvas.beginStep();
  expect(() => canvas.undo()).toThrow(expect.objectContaining({ code: "STEP_IN_PROGRESS" }));
});
