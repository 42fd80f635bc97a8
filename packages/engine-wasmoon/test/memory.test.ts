import { createRuntime } from "@tidelock/core";
import { wasmoon } from "@tidelock/engine-wasmoon";
import { expect, test } from "vitest";

const MiB = 2 ** 20;
const limits = { memoryBytes: 4 * MiB, instructions: Infinity, timeMs: 50_000 };
const runtime = await createRuntime({ engine: wasmoon(), limits });

test.each([
  [
    "blocks of one size after another",
    `for size = 41, 400, 8 do
      local pad, held = ("x"):rep(size), {}
      for i = 1, 2e6 // (size + 50) do held[i] = pad .. i end
    end`,
  ],
  [
    "buffers left behind in dead coroutines",
    `local text = ("x"):rep(300000) .. "!"
    for _ = 1, 60 do coroutine.resume(coroutine.create(string.gsub), text, "!", error) end`,
  ],
  [
    "garbage while a stack grows",
    `collectgarbage("stop")
    local function deep(n) return n == 0 and 0 or 1 + deep(n - 1) end
    while collectgarbage("count") < 4000 do local _ = {} end
    deep(15000)`,
  ],
  [
    "garbage while a buffer grows",
    `collectgarbage("stop")
    while collectgarbage("count") < 4000 do local _ = {} end
    assert(#("x"):rep(1e6) == 1e6)`,
  ],
])("%s do not count against the cap", async (_, source) => {
  const { status, error, usage } = await runtime.run(source);
  expect(status, error?.message).toBe("ok");
  expect(usage.peakMemoryBytes).toBeLessThanOrEqual(limits.memoryBytes);
});

test("a sandbox whose globals fill the heap can still clear them", async () => {
  const sandbox = runtime.open();
  for (let i = 0; i < 3; i++) {
    expect((await sandbox.run("while true do chain = { chain } end")).limit).toBe("memory");
  }
  expect((await sandbox.run("chain = nil")).status).toBe("ok");
  expect((await sandbox.run("return #('x'):rep(1e6)")).values).toEqual([1e6]);
});

test("a script cannot fake a memory stop", async () => {
  expect((await runtime.run("error('not enough memory', 0)")).status).toBe("error");
});

test("a list longer than memory could hold is a stop, and the host is unharmed", async () => {
  const sandbox = runtime.open();
  const [length] = (await sandbox.run("return function(list) return #list end")).values;
  expect((await sandbox.call(length, new Array(2 ** 32 - 1))).limit).toBe("memory");
  expect((await sandbox.call(length, [1, 2])).values).toEqual([2]);
});

test("a run is the same on an instance that an earlier run has grown", async () => {
  const source = `
    local set, order = {}, {}
    for i = 1, 5000 do set[{ ("x"):rep(i % 300) }] = i end
    for _, i in pairs(set) do order[#order + 1] = i end
    return table.concat(order, " ")`;
  const fresh = await createRuntime({ engine: wasmoon(), limits });
  const first = await fresh.run(source);
  await fresh.run("local t = {} for i = 1, 1e5 do t[i] = i end");
  expect((await fresh.run(source)).values).toEqual(first.values);
});
