import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { canvasOf, evaluate, ids, lua, plant, points, rectangle } from "./helpers.js";

const horseshoe = points([0, 0], [6, 0], [6, 6], [4, 6], [4, 2], [2, 2], [2, 6], [0, 6]);
const canvas = canvasOf([
  { id: "u", type: "bed", points: horseshoe },
  { id: "lawn", type: "lawn", points: rectangle(10, 0, 4, 3) },
  { id: "walk", type: "path", width: 2, points: points([0, -10], [10, -10], [10, -20]) },
  { id: "bridge", type: "fence", height: 1, points: points([1, 5], [5, 5]) },
  { id: "edging", type: "fence", height: 1, points: points([0, 0], [6, 0]) },
  plant("in", 1, 1),
  plant("notch", 3, 4),
  plant("edge", 6, 3),
]);
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

describe("garden.measure", () => {
  test.each([
    ["distance({ x = 0, y = 0 }, { x = 3, y = 4 })", 5],
    ["distance('in', 'u')", 0],
    ["distance('notch', 'u')", 1],
    ["distance('u', 'lawn')", 4],
    ["distance('bridge', 'u')", 0],
    ["distance('u', 'walk')", 9],
    ["distance({ x = -0.5, y = -10 }, 'walk')", 0.5],
    ["distance({ x = 13, y = -6 }, 'walk')", 4],
    ["length('walk')", 20],
    ["length('lawn')", 14],
    ["length({ { x = 0, y = 0 }, { x = 0.1, y = 0 }, { x = 0.3, y = 0 } })", 0.3],
    ["area('u')", 28],
    ["area('walk')", 40],
    [`area(${lua([...horseshoe, horseshoe[0]])})`, 28],
    ["area({ minX = 0, minY = 0, maxX = 2, maxY = 3 })", 6],
    ["bounds('walk')", { minX: 0, minY: -20, maxX: 11, maxY: -9 }],
    ["bounds()", { minX: 0, minY: -20, maxX: 14, maxY: 6 }],
    ["center('lawn')", { x: 12, y: 1.5 }],
    ["center('walk')", { x: 10, y: -10 }],
    ["contains('u', garden.measure.center('u'))", true],
    ["contains('u', 'notch')", false],
    ["bearing({ x = 0, y = 0 }, { x = -1, y = 0 })", 270],
  ])("%s", async (call, expected) => {
    expect(await evaluate(`return garden.measure.${call}`, canvas)).toEqual(expected);
  });
});

describe("garden.find", () => {
  test.each([
    ["within('u')", "edging in edge"],
    ["within('u', 'plant')", "in edge"],
    ["within({ minX = 0, minY = 3, maxX = 5, maxY = 5 })", "bridge notch"],
    ["near('notch', 1)", "u bridge"],
    ["near('lawn', 4, 'plant')", "edge"],
    ["near({ x = 6, y = 4 }, 10, 'plant')", "edge notch in"],
  ])("%s", async (call, expected) => {
    expect(await ids(`garden.find.${call}`, canvas)).toBe(expected);
  });

  test.each([
    ["nearest({ x = 3, y = 3.6 })", "notch"],
    ["nearest(garden.find.byId('notch'), 'plant')", "edge"],
    ["nearest('lawn', 'fence')", "edging"],
    ["nearest({ x = 0, y = 0 }, 'pond')", ""],
    ["byId('nothing')", ""],
  ])("%s", async (call, expected) => {
    expect(await ids(`{ garden.find.${call} }`, canvas)).toBe(expected);
  });
});

describe("garden.layout", () => {
  const along = (line, options) =>
    evaluate(`return garden.layout.along(${line}, ${lua(options)})`, canvas);

  test("along includes both ends of a line, and keeps to its left", async () => {
    expect(await along("'edging'", { spacing: 2.2, offset: 1 })).toEqual(
      points([0, 1], [2, 1], [4, 1], [6, 1]),
    );
  });

  test("along goes once round an outline, whichever way it was drawn", async () => {
    for (const corners of [rectangle(0, 0, 4, 4), rectangle(0, 0, 4, 4).reverse()]) {
      const script = `local bed = garden.drawing.bed({ points = ${lua(corners)} })
        return garden.layout.along(bed, { spacing = 2, offset = -1 }),
          #garden.layout.along(bed, { spacing = 1, offset = -9 })`;
      const [inside, pastTheFarSide] = await evaluate(script);
      expect(inside).toHaveLength(4);
      expect(inside).toEqual(expect.arrayContaining(rectangle(1, 1, 2, 2)));
      expect(pastTheFarSide).toBe(0);
    }
  });

  test("along keeps its offset from any line", async () => {
    const point = fc.record({
      x: fc.integer({ min: 0, max: 12 }),
      y: fc.integer({ min: 0, max: 12 }),
    });
    const line = fc.uniqueArray(point, { minLength: 2, maxLength: 6, selector: lua });
    const property = fc.asyncProperty(
      line,
      fc.constantFrom(-2, -0.5, 1),
      async (corners, offset) => {
        const script = `local fence, worst = garden.structures.fence({ points = ${lua(corners)} }), 0
        for _, spot in ipairs(garden.layout.along(fence, { spacing = 0.4, offset = ${offset} })) do
          worst = math.max(worst, math.abs(garden.measure.distance(spot, fence) - ${Math.abs(offset)}))
        end
        return worst`;
        expect(await evaluate(script)).toBeLessThan(0.2);
      },
    );
    await fc.assert(property, { seed: 1 });
  });

  test("fill keeps its spacing and its margin", async () => {
    const spots = await evaluate("return garden.layout.fill('lawn', { spacing = 0.5 })", canvas);
    expect(spots).toHaveLength(45);
    for (const spot of spots) {
      expect(Math.min(spot.x - 10, 14 - spot.x, spot.y, 3 - spot.y)).toBeGreaterThanOrEqual(0.25);
      const others = spots.filter((other) => other !== spot).map((other) => apart(spot, other));
      expect(Math.min(...others)).toBeCloseTo(0.5, 2);
    }
  });

  test("circles and curves can be drawn", async () => {
    const script = `local pond = garden.drawing.pond({ points = garden.layout.circle({ x = 1, y = 1 }, 2) })
      local curve = garden.layout.smooth(${lua(points([0, 0], [4, 0], [4, 4]))})
      return garden.measure.area(pond), garden.measure.length(curve), curve[1], curve[#curve]`;
    const [area, length, ...ends] = await evaluate(script);
    expect(area).toBeCloseTo(4 * Math.PI, 1);
    expect(length).toBeGreaterThan(Math.hypot(4, 4));
    expect(length).toBeLessThan(7.5);
    expect(ends).toEqual(points([0, 0], [4, 4]));
  });
});

describe("coverage", () => {
  test("gaps come largest first, each with a point that is dry", async () => {
    const script = `garden.irrigation.place({ x = 3, y = 0.5, radius = 1 })
      return garden.irrigation.coverage({ minX = 0, minY = 0, maxX = 10, maxY = 1 })`;
    const { area, covered, gaps } = await evaluate(script);
    expect(area).toBe(10);
    expect(covered).toBeCloseTo(Math.sqrt(0.75) + Math.PI / 3, 2);
    expect(gaps.map((gap) => Math.round(gap.area))).toEqual([6, 2]);
    expect(gaps.map((gap) => gap.x > 4)).toEqual([true, false]);
  });

  test("a path is lit across its width", async () => {
    const script = `garden.lighting.place({ x = 5, y = -10, radius = 1, arc = 180 })
      return garden.lighting.coverage("walk")`;
    const { area, covered } = await evaluate(script, canvasOf(canvas.entities()));
    expect(area).toBeCloseTo(39 + Math.PI / 4, 1);
    expect(covered).toBeCloseTo(Math.PI / 2, 2);
  });

  test("agrees with asking about a grid of places", async () => {
    const tenths = (min, max) => fc.integer({ min, max }).map((n) => n / 10);
    const sprinkler = fc.record({
      x: tenths(-10, 70),
      y: tenths(-10, 70),
      radius: tenths(2, 12),
      arc: fc.constantFrom(45, 180, 270, 360),
      direction: fc.integer({ min: -360, max: 360 }),
    });
    const heads = fc.array(sprinkler, { maxLength: 60, size: "max" });
    const property = fc.asyncProperty(heads, async (sprinklers) => {
      const script = `for _, head in ipairs(${lua(sprinklers)}) do garden.irrigation.place(head) end
        local spots, wet = garden.layout.fill(${lua(horseshoe)}, { spacing = 0.09, margin = 0 }), 0
        for _, spot in ipairs(spots) do
          if garden.irrigation.reaching(spot)[1] then wet = wet + 1 end
        end
        return wet / #spots, garden.irrigation.coverage(${lua(horseshoe)}).fraction`;
      const [sampled, fraction] = await evaluate(script);
      expect(Math.abs(sampled - fraction)).toBeLessThan(0.015);
    });
    await fc.assert(property, { seed: 1, numRuns: 12 });
  });
});

describe("terrain and heights", () => {
  const elevations = [
    [0, 1, 1],
    [2, 3, 7],
  ];
  const hill = canvasOf([], { terrain: { x: 10, y: 10, cellSize: 2, elevations } });

  test.each([
    [10, 10, 0],
    [14, 12, 7],
    [11, 11, 1.5],
    [13, 11, 3],
    [-50, 11, 1],
  ])("the elevation at %d, %d is %d", async (x, y, metres) => {
    expect(await evaluate(`return garden.terrain.elevationAt(${lua({ x, y })})`, hill)).toBe(
      metres,
    );
  });

  test("a slope says how steep it is and which way it falls", async () => {
    const script = "return garden.terrain.slopeAt({ x = 11, y = 11 })";
    expect(await evaluate(script, hill)).toEqual({
      percent: expect.closeTo(111.803),
      degrees: expect.closeTo(48.19),
      downhill: expect.closeTo(206.565),
    });
    expect(await evaluate(script)).toEqual({ percent: 0, degrees: 0 });
  });

  test("a shadow falls away from the sun, as far as the height allows", async () => {
    const shed = { id: "shed", type: "structure", kind: "shed", height: 2 };
    const yard = canvasOf([{ ...shed, points: rectangle(0, 0, 2, 2) }, plant("box", 1.4, 3.5)]);
    const shading = (y) =>
      ids(`garden.heights.shading({ x = 1, y = ${y} }, { azimuth = 180, altitude = 45 })`, yard);
    expect([await shading(3.9), await shading(5), await shading(-1)]).toEqual(["shed box", "", ""]);
    await evaluate("garden.heights.set('shed', 3.1)", yard);
    expect(await shading(5)).toBe("shed");
  });
});
