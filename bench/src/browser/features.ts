// Runs in Node and in a page alike.
import { createRuntime, type Engine } from "@tidelock/core";
import { fengari } from "@tidelock/engine-fengari";
import { quickjs } from "@tidelock/engine-quickjs";
import { wasmoon } from "@tidelock/engine-wasmoon";
import { createGarden, MemoryCanvas, renderSvg } from "@tidelock/host-garden";
import { race, repeat, timeMs, valuesOf } from "../harness.js";
import { plantRecords } from "../records.js";

const scripts = {
  lua: {
    fib: "local function f(n) if n < 2 then return n end return f(n-1) + f(n-2) end return f(25)",
    loop: (times: number, body: string) => `for i = 1, ${times} do ${body} end`,
    handler: "return function(event) return event.id end",
    line: "total = (total or 0) + 1\n",
    place: 'garden.plants.place({ species = "Buxus", x = i % 100, y = i / 100 })',
  },
  javascript: {
    fib: "function f(n) { return n < 2 ? n : f(n-1) + f(n-2) } return f(25)",
    loop: (times: number, body: string) => `for (let i = 1; i <= ${times}; i++) ${body}`,
    handler: "return (event) => event.id",
    line: "globalThis.total = (globalThis.total ?? 0) + 1\n",
    place: 'garden.plants.place({ species: "Buxus", x: i % 100, y: i / 100 })',
  },
};

/** Milliseconds, by feature and then by engine. */
export type Timings = Record<string, Record<string, number>>;

export async function timeFeatures(): Promise<Timings> {
  const timings: Timings = {};
  for (const engine of [wasmoon(), fengari(), quickjs()]) {
    for (const [feature, ms] of Object.entries(await timeEngine(engine))) {
      (timings[feature] ??= {})[engine.manifest.name] = ms;
    }
  }
  return timings;
}

async function timeEngine(engine: Engine): Promise<Record<string, number>> {
  const { fib, loop, handler, line, place } = scripts[engine.manifest.language as "lua"];
  const isLua = engine.manifest.language === "lua";
  const [few, many] = [plantRecords(1_000), plantRecords(50_000)];
  const api = {
    add: (a: number, b: number) => a + b,
    later: async () => 1,
    few: () => few,
    many: () => many,
  };
  const limits = { instructions: 1e10, timeMs: 60_000, memoryBytes: 256 * 2 ** 20 };
  const start = await timeMs(async () => (await createRuntime({ engine })).run("return 1"));
  const runtime = await createRuntime({ engine, api, limits });
  const run = (source: string, profile?: boolean) => async () =>
    valuesOf(await runtime.run(source, { profile }));
  const sandbox = runtime.open();
  const [callback] = valuesOf(await sandbox.run(handler));
  const garden = await createGarden({ engine, capabilities: ["plant-placement"] });
  const plant = (count: number) => async () => {
    const canvas = new MemoryCanvas();
    valuesOf(await garden.run(loop(count, place), { canvas }));
    renderSvg(canvas.toPlan());
  };

  const operations = 5_000;
  const small = {
    "fresh run": repeat(operations, run("return 1 + 1")),
    "host call": run(loop(operations, "add(i, 1)")),
    "async host call": run(loop(operations, isLua ? "later()" : "await later()")),
    "stored callback": repeat(operations, async () =>
      valuesOf(await sandbox.call(callback, few[0])),
    ),
  };
  const large = {
    "fib(25)": run(fib),
    "fib(25) with a profile": run(fib, true),
    "1,000 records in and out": run("return few()"),
    "50,000 records in and out": run("return many()"),
    "check 10,000 lines": async () => valuesOf(await runtime.check(line.repeat(10_000))),
    "place and draw 100 plants": plant(100),
    "place and draw 10,000 plants": plant(10_000),
  };
  return {
    "first runtime and run": start,
    ...(await race(small, { operations, rounds: 5 })),
    ...(await race(large, { rounds: 3 })),
  };
}
