import { wasmoon } from "@tidelock/engine-wasmoon";
import { createGarden, formatPlan, gardenCapabilities, gardenLimits } from "@tidelock/host-garden";
import { MemoryCanvas, parsePlan, renderSvg, type Entity, type Plan } from "@tidelock/host-garden";
import { heading, race, target, times, valuesOf } from "./harness.js";
import { stockWasmoon } from "./peers/stock-wasmoon.js";

const USUAL = 10_000;
const LARGE = 100_000;
const LOOKUPS = 10_000;
const RAISED_MEMORY_BYTES = 2 ** 28;
/** Ten times the work may cost this much more for each piece: trees deepen and caches miss. */
const GROWTH_ALLOWED = 2;

const engine = wasmoon();
const capabilities = gardenCapabilities;
const usualGarden = await createGarden({ engine, capabilities });
const raisedGarden = await createGarden({
  engine,
  capabilities,
  limits: { instructions: 100_000_000, memoryBytes: RAISED_MEMORY_BYTES },
});

/** Plants scattered one to a square metre, with a bed or a light in place of every fiftieth. */
function planOf(size: number): Plan {
  let seed = 1;
  const metres = (): number => ((seed = (seed * 48_271) % 2_147_483_647) / 2 ** 31) * size ** 0.5;
  const entities = Array.from({ length: size }, (_, i): Entity => {
    const [id, x, y] = [`e${i}`, metres(), metres()];
    if (i % 50 > 0) return { id, type: "plant", x, y, species: `Species ${i % 20}`, spread: 0.6 };
    if (i % 100 > 0) return { id, type: "light", x, y, radius: 2, arc: 360, direction: 0 };
    const points = [0, 1, 2, 3].map((n) => ({ x: x + (n % 3 ? 2 : 0), y: y + (n > 1 ? 1 : 0) }));
    return { id, type: "bed", points };
  });
  return { version: 1, entities };
}

function expect(actual: unknown, expected: unknown): void {
  if (actual !== expected) throw new Error(`expected ${expected}, but got ${actual}`);
}

/** Prints and gives the milliseconds of each task, for each piece of its work. */
async function measure(size: number): Promise<Record<string, number>> {
  heading(`A plan of ${size} entities, ${size === USUAL ? "within the limits" : "limits raised"}`);
  const garden = size === USUAL ? usualGarden : raisedGarden;
  const capacity = size === USUAL ? {} : { entities: 2 * size, points: 10 * size };
  const rounds = size === USUAL ? 7 : 3;
  const plan = planOf(size);
  const canvas = new MemoryCanvas(plan, capacity);
  const run = async (source: string, count: number, on = canvas): Promise<void> =>
    expect(valuesOf(await garden.run(source, { canvas: on }))[0], count);
  const scattered = (count: number, body: string): string => `
    local side, done = ${size ** 0.5}, 0
    for i = 1, ${count} do
      local x, y = i * 0.7548776662 % 1 * side, i * 0.5698402910 % 1 * side
      if ${body} then done = done + 1 end
    end
    return done`;

  const nearest = scattered(LOOKUPS, "garden.find.nearest({ x = x, y = y })");
  const unindexed = Array.from({ length: rounds }, () => new MemoryCanvas(plan, capacity));
  const lookups = await race(
    {
      "with building the index": () => run(nearest, LOOKUPS, unindexed.pop()),
      indexed: () => run(nearest, LOOKUPS),
    },
    { rounds },
  );
  times(`${LOOKUPS} nearest calls`, lookups);
  if (size === USUAL) {
    const share = (100 * lookups["with building the index"]) / gardenLimits.timeMs;
    target("  share of the 15 seconds", share, "%", { atMost: 1 });
  }

  const findAll = "return #garden.find.all()";
  const find = { all: () => canvas.entities() };
  const listing = await race(
    {
      Tidelock: () => run(findAll, size),
      // A fresh VM for each run, as the product requires.
      "stock wasmoon": async () => {
        const stock = await stockWasmoon({ garden: { find } }, RAISED_MEMORY_BYTES);
        expect(await stock.doString(findAll), size);
        stock.global.close();
      },
    },
    { rounds },
  );
  times("find.all()", listing);
  const speedup = listing["stock wasmoon"] / listing.Tidelock;
  target("  against stock wasmoon", speedup, "x", { atLeast: 10 });

  const place = scattered(size, `garden.plants.place({ species = "Box", x = x, y = y })`);
  const editing = await race(
    {
      place: () => run(place, size),
      undo: () => expect(canvas.undo(), true),
      // A large undo leaves the index to be rebuilt.
      "next search": () => run(scattered(1, "garden.find.nearest({ x = x, y = y })"), 1),
    },
    { rounds },
  );
  expect(canvas.entities().length, size);
  times(`${size} more plants`, editing);

  const json = formatPlan(plan);
  const files = await race(
    {
      load: () => new MemoryCanvas(parsePlan(json), capacity),
      save: () => formatPlan(plan),
      draw: () => renderSvg(plan),
    },
    { rounds: 3 },
  );
  times("The whole plan", files);

  const perEntity = Object.entries({ "find.all()": listing.Tidelock, ...editing, ...files });
  return {
    nearest: lookups.indexed / LOOKUPS,
    ...Object.fromEntries(perEntity.map(([task, ms]) => [task, ms / size])),
  };
}

const usual = await measure(USUAL);
const large = await measure(LARGE);
heading(`Cost of one call or entity, at ${LARGE} against ${USUAL}`);
for (const task of Object.keys(usual)) {
  target(task, large[task]! / usual[task]!, "x", { atMost: GROWTH_ALLOWED });
}
