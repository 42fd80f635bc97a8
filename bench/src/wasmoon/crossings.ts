import { deepEqual, equal } from "node:assert/strict";
import { hostFunction, t } from "@tidelock/core";
import { heading, race, repeat, target, times, valuesOf } from "../harness.js";
import { runOnStockFengari } from "../peers/stock-fengari.js";
import { stockWasmoon } from "../peers/stock-wasmoon.js";
import { plantRecords } from "../records.js";
import { tidelock } from "./runtime.js";

const add = (a: number, b: number): number => a + b;

function report(label: string, ms: { tidelock: number; stock: number }, atLeast: number): void {
  times(label, ms);
  target("  speed over stock wasmoon", ms.stock / ms.tidelock, "x", { atLeast });
}

export async function freshRuns(): Promise<void> {
  heading("wasmoon: crossing between host and script");
  const api = Object.fromEntries(Array.from({ length: 48 }, (_, i) => [`api${i}`, add.bind(null)]));
  const runtime = await tidelock(api);
  const operations = 1_000;
  const ms = await race(
    {
      tidelock: repeat(operations, async () =>
        equal(valuesOf(await runtime.run("return 1+1"))[0], 2),
      ),
      stock: repeat(operations, async () => {
        const engine = await stockWasmoon(api);
        equal(await engine.doString("return 1+1"), 2);
        engine.global.close();
      }),
    },
    { operations },
  );
  report("fresh run, 48 API functions", ms, 20);
}

export async function hostCalls(): Promise<void> {
  const operations = 200_000;
  const source = `local add, n = add, 0 for i = 1, ${operations} do n = add(n, 1) end return n`;
  const params = [
    ["a", t.number],
    ["b", t.number],
  ] as const;
  const plain = await tidelock({ add });
  const declared = await tidelock({ add: hostFunction({ params, returns: t.number }, add) });
  const stock = await stockWasmoon({ add });
  const ms = await race(
    {
      tidelock: async () => equal(valuesOf(await plain.run(source))[0], operations),
      declared: async () => equal(valuesOf(await declared.run(source))[0], operations),
      stock: async () => equal(await stock.doString(source), operations),
      fengari: () => runOnStockFengari(source, { add }),
    },
    { operations },
  );
  report("host call with two numbers", ms, 15);
  target("  speed over stock fengari", ms.fengari / ms.tidelock, "x", { atLeast: 2 });
}

export async function records(): Promise<void> {
  for (const count of [10_000, 100_000]) {
    const plants = plantRecords(count);
    const api = { plants: () => plants };
    const runtime = await tidelock(api);
    const rounds = count > 10_000 ? 3 : 15;
    const into = await race(
      {
        tidelock: async () => equal(valuesOf(await runtime.run("return #plants()"))[0], count),
        async stock() {
          const engine = await stockWasmoon(api);
          equal(await engine.doString("return #plants()"), count);
          engine.global.close();
        },
      },
      { rounds },
    );
    report(`${count} six-field records in`, into, 15);

    const [sandbox, stock] = [runtime.open(), await stockWasmoon(api)];
    deepEqual(valuesOf(await sandbox.run("kept = plants() return kept")), [plants]);
    deepEqual(await stock.doString("kept = plants() return kept"), plants);
    const out = await race(
      {
        tidelock: async () => valuesOf(await sandbox.run("return kept")),
        stock: () => stock.doString("return kept"),
      },
      { rounds },
    );
    report(`${count} six-field records out`, out, 5);
    sandbox.dispose();
    stock.global.close();
  }
}

export async function callbacks(): Promise<void> {
  const source = "return function(event) return #event.text + event.id end";
  const event = {
    id: 1,
    channel: "general",
    text: "hello",
    author: "Ada",
    is_bot: false,
    thread_id: 7,
  };
  const sandbox = (await tidelock()).open();
  const [handler] = valuesOf(await sandbox.run(source));
  const stockHandler = (await (await stockWasmoon()).doString(source)) as (e: object) => number;
  const operations = 20_000;
  const ms = await race(
    {
      async tidelock() {
        for (let i = 0; i < operations; i++)
          equal((await sandbox.call(handler, event)).values[0], 6);
      },
      stock() {
        for (let i = 0; i < operations; i++) equal(stockHandler(event), 6);
      },
    },
    { operations },
  );
  report("stored callback with a six-field event", ms, 4);
}
