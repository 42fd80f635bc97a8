import { createRuntime } from "@tidelock/core";
import { quickjs } from "@tidelock/engine-quickjs";
import { geometricMean, heading, race, repeat, target, times, valuesOf } from "./harness.js";
import { runOnStockQuickJs, StockQuickJs } from "./peers/stock-quickjs.js";
import { workloads } from "./quickjs/workloads.js";

const runtime = await createRuntime({
  engine: quickjs(),
  limits: { instructions: 1e10, timeMs: 120_000 },
  api: { add: (a: number, b: number) => a + b },
});
const run = async (source: string): Promise<unknown> => valuesOf(await runtime.run(source))[0];

/** Prints the times, and how many times faster Tidelock is than the fastest of the others. */
function faster(label: string, ms: Record<string, number>, atLeast: number): void {
  const { tidelock, ...others } = ms;
  times(label, ms);
  target("", Math.min(...Object.values(others)) / tidelock!, "x faster", { atLeast });
}

heading("engine-quickjs with all limits on, against stock quickjs-emscripten with its own on");
const ratios: number[] = [];
for (const [name, source] of Object.entries(workloads)) {
  const answers = new Set<unknown>();
  const ms = await race({
    tidelock: async () => answers.add(await run(source)),
    stock: () => answers.add(runOnStockQuickJs(source)),
  });
  if (answers.size > 1) throw new Error(`${name} gave ${[...answers].join(" and ")}`);
  times(name, ms);
  ratios.push(ms.tidelock / ms.stock);
}
target("Time against stock, geometric mean", geometricMean(ratios), "x", { atMost: 1.2 });
target("Time against stock, worst workload", Math.max(...ratios), "x", { atMost: 1.2 });

const RUNS = 500;
const fresh = {
  tidelock: repeat(RUNS, () => run("return 1 + 1")),
  stock: repeat(RUNS, () => runOnStockQuickJs("return 1 + 1")),
};
faster("Fresh run of a tiny script", await race(fresh, { operations: RUNS }), 5);

const CALLS = 100_000;
const calls = `for (let i = 0; i < ${CALLS}; i++) add(i, 2);`;
const calling = { tidelock: () => run(calls), stock: () => runOnStockQuickJs(calls) };
faster("Host call with two numbers", await race(calling, { operations: CALLS }), 2);

const records = Array.from({ length: 10_000 }, (_, id) => ({
  id,
  type: "plant",
  species: `species ${id % 50}`,
  x: id * 0.25,
  y: id % 100,
  watered: id % 2 === 0,
}));
const sandbox = runtime.open();
const stock = new StockQuickJs();
const keeping = "return (records) => (globalThis.kept = records).length";
const [keep] = valuesOf(await sandbox.run(keeping));
const stockKeep = stock.evaluate(keeping);
const stockParse = stock.evaluate("return (text) => (globalThis.kept = JSON.parse(text)).length");
const copyingIn = {
  tidelock: async () => valuesOf(await sandbox.call(keep, records)),
  "stock by handles": () =>
    stock.take(stock.newRecords(records).consume((list) => stock.call(stockKeep, list))),
  "stock by JSON": () => {
    const text = stock.context.newString(JSON.stringify(records));
    return stock.take(text.consume((handle) => stock.call(stockParse, handle)));
  },
};
faster("10,000 six-field records in", await race(copyingIn), 2);

const stockStringify = stock.evaluate("return () => JSON.stringify(kept)");
const copyingOut = {
  tidelock: async () => valuesOf(await sandbox.run("return kept")),
  "stock by dump": () => stock.take(stock.evaluate("return kept")),
  "stock by JSON": () => JSON.parse(stock.take(stock.call(stockStringify)) as string),
};
faster("10,000 six-field records out", await race(copyingOut), 2);
