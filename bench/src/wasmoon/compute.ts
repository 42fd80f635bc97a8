import { equal } from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { geometricMean, heading, race, row, target, times } from "../harness.js";
import { valuesOf } from "../harness.js";
import { workloads } from "../lua-workloads.js";
import { hasNativeLua, runOnNativeLua } from "../peers/native-lua.js";
import { runOnStockFengari } from "../peers/stock-fengari.js";
import { stockWasmoon } from "../peers/stock-wasmoon.js";
import { tidelock } from "./runtime.js";

const ROUNDS = 9;

export async function compute(): Promise<void> {
  heading("wasmoon: workloads, each in a fresh state");
  const runtime = await tidelock();
  const overStock: number[] = [];
  const overNative: number[] = [];
  const overFengari: number[] = [];
  for (const [name, source] of workloads()) {
    const [expected] = valuesOf(await runtime.run(source));
    let native = Infinity;
    const ms = await race(
      {
        tidelock: async () => equal(valuesOf(await runtime.run(source))[0], expected),
        async stock() {
          const engine = await stockWasmoon();
          equal(await engine.doString(source), expected);
          engine.global.close();
        },
        native() {
          if (!hasNativeLua) return;
          const run = runOnNativeLua(source);
          equal(run.result, expected);
          native = Math.min(native, run.ms);
        },
      },
      { rounds: ROUNDS },
    );
    const { fengari } = await race({ fengari: () => runOnStockFengari(source) }, { rounds: 2 });
    times(name, {
      tidelock: ms.tidelock,
      stock: ms.stock,
      ...(hasNativeLua && { native }),
      fengari,
    });
    overStock.push(ms.stock / ms.tidelock);
    overNative.push(native / ms.tidelock);
    overFengari.push(fengari / ms.tidelock);
  }
  target("speed over stock wasmoon, geometric mean", geometricMean(overStock), "x", {
    atLeast: 2.3,
  });
  target("speed over stock wasmoon, worst workload", Math.min(...overStock), "x", { atLeast: 1 });
  row("speed over stock fengari, geometric mean", `${geometricMean(overFengari).toFixed(1)}x`);
  if (!hasNativeLua) return row("native Lua", "lua5.4 is not installed");
  target("speed over native Lua, geometric mean", geometricMean(overNative), "x", { atLeast: 1 });
}

export function firstRun(): void {
  heading("wasmoon: a process's first run, from importing the engine to the result (best of 3)");
  const script = fileURLToPath(new URL("first-run.js", import.meta.url));
  const best = (...args: string[]): number =>
    Math.min(...[1, 2, 3].map(() => Number(execFileSync(process.execPath, [script, ...args]))));
  for (const name of ["return 1", "fib", "records", "text"]) {
    times(name, { tidelock: best("tidelock", name), stock: best("stock", name) });
  }
}
