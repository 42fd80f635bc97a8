import variant from "@jitl/quickjs-wasmfile-release-sync";
import { createRuntime } from "@tidelock/core";
import { quickjs } from "@tidelock/engine-quickjs";
import fc from "fast-check";
import { newQuickJSWASMModuleFromVariant } from "quickjs-emscripten-core";
import { expect, test } from "vitest";
import { programs } from "./programs.js";

const runtime = await createRuntime({ engine: quickjs(), api: { same: (value) => value } });
const stock = await newQuickJSWASMModuleFromVariant(variant);

function runOnStock(source) {
  const context = stock.newContext();
  const promise = context.unwrapResult(context.evalCode(`(async () => {${source}})()`));
  context.runtime.executePendingJobs();
  return context.getString(context.getPromiseState(promise).value);
}

test.each(Object.entries(programs))("%s gives what it does on the stock VM", async (_, source) => {
  expect(await runtime.run(source)).toMatchObject({ values: [runOnStock(source)] });
});

test("any value comes back from a script unchanged", async () => {
  const sandbox = runtime.open();
  const [echo] = (await sandbox.run("return (value) => [same(value)]")).values;
  const text = fc.string({ unit: fc.integer({ min: 0, max: 0xffff }).map(String.fromCharCode) });
  const leaves = [text, fc.string({ size: "large" }), fc.double(), fc.bigInt(), fc.uint8Array()];
  const values = fc.anything({
    withMap: true,
    values: [...leaves, fc.constantFrom(null, undefined, true)],
  });
  await fc.assert(
    fc.asyncProperty(values, async (value) => {
      expect((await sandbox.call(echo, value)).values).toEqual([[value]]);
    }),
    { seed: 7, numRuns: 300 },
  );
});

test("a script sees the host's text and bigints as they are", async () => {
  const sandbox = runtime.open();
  const script = "return (text, n) => [text === JSON.parse(JSON.stringify(text)), String(n + 1n)]";
  const [inspect] = (await sandbox.run(script)).values;
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: "binary" }), fc.bigInt(), async (text, n) => {
      expect((await sandbox.call(inspect, text, n)).values).toEqual([[true, String(n + 1n)]]);
    }),
    { seed: 7 },
  );
});

test("no NaN's bits can pass for a pointer", async () => {
  const bits = BigUint64Array.of(0x7ff8000900001000n, 0xffffffff00001000n, 0xfff0000000000001n);
  const sandbox = runtime.open();
  const [kinds] = (await sandbox.run("return (all) => all.map(Number.isNaN)")).values;
  const { values } = await sandbox.call(kinds, [...new Float64Array(bits.buffer)]);
  expect(values).toEqual([[true, true, true]]);
});

test("a host value whose getter throws is an error, and the sandbox goes on", async () => {
  const faulty = {
    get size() {
      throw new Error("no size");
    },
  };
  const sandbox = (await createRuntime({ engine: quickjs(), api: { get: () => [faulty] } })).open();
  expect((await sandbox.run("get()")).error).toMatchObject({ message: "no size", line: 1 });
  expect((await sandbox.run("return 1")).values).toEqual([1]);
});
