import { spawnSync } from "node:child_process";
import { createRuntime } from "@tidelock/core";
import { fengari } from "@tidelock/engine-fengari";
import { geometricMean, heading, race, repeat, row, target, times } from "./harness.js";
import { valuesOf } from "./harness.js";
import { workloads } from "./lua-workloads.js";
import { runOnStockFengari } from "./peers/stock-fengari.js";

const add = (a: number, b: number): number => a + b;
const runtime = await createRuntime({
  engine: fengari(),
  limits: { instructions: 1e10, timeMs: 120_000 },
  api: { add },
});

heading("engine-fengari with all limits on, against stock Fengari with a count hook");
const ratios: number[] = [];
for (const [name, source] of workloads()) {
  const answers = new Set<number>();
  const ms = await race(
    {
      tidelock: async () => answers.add(Number(valuesOf(await runtime.run(source))[0])),
      stock: () => answers.add(runOnStockFengari(source)),
    },
    { rounds: 2 },
  );
  if (answers.size > 1) throw new Error(`${name} gave ${[...answers].join(" and ")}`);
  times(name, ms);
  ratios.push(ms.tidelock / ms.stock);
}
target("Time against stock, geometric mean", geometricMean(ratios), "x", { atMost: 1.25 });
target("Time against stock, worst workload", Math.max(...ratios), "x", { atMost: 1.25 });

const RUNS = 200;
times(
  "Fresh run of a tiny script",
  await race(
    {
      tidelock: repeat(RUNS, async () => valuesOf(await runtime.run("return 1 + 1"))),
      stock: repeat(RUNS, () => runOnStockFengari("return 1 + 1")),
    },
    { operations: RUNS },
  ),
);

const CALLS = 200_000;
const calls = `local add = add for i = 1, ${CALLS} do add(i, 2) end return 0`;
times(
  "Host call with two numbers",
  await race(
    {
      tidelock: async () => valuesOf(await runtime.run(calls)),
      stock: () => runOnStockFengari(calls, { add }),
    },
    { operations: CALLS },
  ),
);

/** Statements that add the `i`th of many values to the table `t`. */
const shapes = {
  Numbers: "t[i] = i",
  "Numbers under sparse keys": "t[i * 7] = i",
  "Empty tables": "t[i] = {}",
  Pairs: "t[i] = { i, i }",
  "Six-field records": "t[i] = { a = i, b = i, c = i, d = i, e = i, f = i }",
  "Short strings": "t[i] = 'item ' .. i",
  "Short string keys": "t['item ' .. i] = true",
  "Strings of 1 kB": "t[i] = i % 10 == 0 and ('x'):rep(1000) .. i",
  Closures: "t[i] = function() return i end",
  Coroutines: "t[i] = i % 10 == 0 and coroutine.create(print)",
  "Compiled code": "t[i] = i % 1000 == 0 and load(('x = x + y * 2 '):rep(200))",
};

function growthOf(statement: string): string {
  return `collectgarbage() local before = collectgarbage("count")
    t = {} for i = 1, 50000 do ${statement} end
    collectgarbage() return (collectgarbage("count") - before) * 1024`;
}

function javaScriptBytes(): number {
  // The second collection frees the buffers that the first found dead.
  gc!();
  gc!();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

async function measureMemory(script: string): Promise<{ estimate: number; held: number }> {
  const sandbox = runtime.open();
  const before = javaScriptBytes();
  const estimate = Number(valuesOf(await sandbox.run(script))[0]);
  const held = javaScriptBytes() - before;
  sandbox.dispose();
  return { estimate, held };
}

heading("engine-fengari's memory estimate");
for (const [name, statement] of Object.entries(shapes)) {
  const script = growthOf(statement);
  const { estimate, held } = await measureMemory(script);
  const native = spawnSync("lua5.4", ["-e", `print((function() ${script} end)())`]);
  const error = native.error
    ? "lua5.4 is not installed"
    : `${(estimate / Number(native.stdout)).toFixed(2)}x lua5.4's heap`;
  row(name, `${error}; JavaScript holds ${(held / estimate).toFixed(1)}x the estimate`);
}
