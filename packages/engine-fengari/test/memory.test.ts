import { execFileSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { evaluate, hasNativeLua, MiB, printedByNativeLua, runtime, valuesOf } from "./run.js";

const limits = { memoryBytes: 2 * MiB };

describe("live data under half the cap is never stopped", () => {
  test.each(
    Object.entries({
      garbage: "for i = 1, 1e5 do local t = { 'x' .. i, function() return i end } end",
      "a queue": "local q = {} for i = 1, 5e5 do q[i] = i q[i - 100] = nil end",
      "keys that come and go":
        "local t = {} for i = 1, 2e5 do t['k' .. i] = 1 t['k' .. i] = nil end",
      "large keys that were removed": `local kept = {}
      for i = 1, 100 do local t, key = {}, ("k"):rep(1e5) t[key] = 1 t[key] = nil kept[i] = t end`,
      "many copies of one short string":
        "local t = {} for i = 1, 55000 do t[i] = ('a'):rep(30) end",
      "a list filled backwards":
        "local t = {} for i = 32768, 1, -1 do t[i] = i end keep = ('k'):rep(4e5)",
      "stacks that were deep": `local function down(n) return n > 0 and down(n - 1) + 1 or 0 end
      local kept = {}
      for i = 1, 100 do kept[i] = coroutine.wrap(function() down(2000) coroutine.yield() end) kept[i]() end`,
      "strings of nearly half": "for i = 1, 20 do local s = ('x'):rep(9e5) end",
      "chunks that were loaded": "for i = 1, 2000 do load(('x = 1 '):rep(100)) end",
    }),
  )("%s", async (_, source) => {
    const result = await runtime.run(source, { limits });
    expect(result.error).toBeUndefined();
    expect(result.usage.peakMemoryBytes).toBeLessThanOrEqual(limits.memoryBytes);
  });
});

describe("whatever holds the memory, it counts", () => {
  const keep = (value) => `local t = {} for i = 1, 1000 do t[i] = ${value} end`;
  const big = `("x"):rep(1e4)`;
  test.each(
    Object.entries({
      upvalues: keep(`(function(s) return function() return s end end)(${big})`),
      metatables: keep(`setmetatable({}, { ${big} })`),
      "suspended coroutines": keep(
        `coroutine.wrap(function(s) coroutine.yield() end) t[i](${big})`,
      ),
      "failed coroutines": keep(
        `coroutine.create(function(s) error() end) coroutine.resume(t[i], ${big})`,
      ),
      iterators: keep(`${big}:gmatch("y")`),
      constants: keep(`load("return '" .. ${big} .. "'", "=")`),
      "names of locals": keep(`load("local " .. ${big}, "=")`),
      "names of chunks": keep(`load("", ${big})`),
      instructions: keep(`load(("x = x "):rep(500), "=")`),
      "removed number keys": keep(
        "{} for n = 1, 500 do t[i][-n] = 1 end for n = 1, 500 do t[i][-n] = nil end",
      ),
      "the string metatable": `for i = 1, 1000 do getmetatable("")[i] = ${big} end`,
      "unfinished strings": `local s = ("x"):rep(1e5) .. "!"
      local function nest() return (s:gsub("!", nest)) end
      nest()`,
      "unfinished literals": `local s = ("x"):rep(1e5)
      local function nest()
        local pieces = { s, s, "'" }
        load(function() return table.remove(pieces) or nest() end)
      end
      nest()`,
    }),
  )("%s", async (_, source) => {
    expect((await runtime.run(source, { limits })).limit).toBe("memory");
  });

  test("functions that the host holds, until it releases them", async () => {
    const sandbox = runtime.open({ limits });
    const make = "local s = ('x'):rep(12e5) return function() return s end";
    const [held] = valuesOf(await sandbox.run(make));
    expect((await sandbox.run(make)).limit).toBe("memory");
    sandbox.release(held);
    expect((await sandbox.run(make)).status).toBe("ok");
  });

  test("a value on its way in", async () => {
    const sandbox = runtime.open({ limits });
    const [ignore] = valuesOf(await sandbox.run("return function() end"));
    const rows = Array.from({ length: 1000 }, () => ["x".repeat(1e4)]);
    expect((await sandbox.call(ignore, rows)).limit).toBe("memory");
  });
});

test("a sandbox whose globals fill it can still clear them", async () => {
  const sandbox = runtime.open({ limits });
  expect((await sandbox.run("while true do hog = { hog } end")).limit).toBe("memory");
  expect((await sandbox.run("hog = nil return #('x'):rep(1e6)")).values).toEqual([1e6]);
});

test
  .skipIf(!hasNativeLua)
  .each([
    "t[i] = i",
    "t[i * 7] = i",
    "t[i] = { a = i, b = i, c = i }",
    "t['item ' .. i] = ('x'):rep(i % 200)",
    "t[i] = function() return i end",
    "t[i] = coroutine.create(print)",
  ])("the estimate for `%s` is near native Lua's heap", async (statement) => {
  const growth = `collectgarbage() local before = collectgarbage("count")
    t = {} for i = 1, 7000 do ${statement} end
    collectgarbage() local growth = collectgarbage("count") - before`;
  const [estimate] = await evaluate(`${growth} return growth`);
  const ratio = estimate / Number(printedByNativeLua(`${growth} print(growth)`)[0]);
  expect(ratio).toBeGreaterThan(0.6);
  expect(ratio).toBeLessThan(1.25);
});

test("a few strings kept from among many stay whole, and hold no more than their own bytes", () => {
  const script = `
    import { createRuntime } from "@tidelock/core";
    import { fengari } from "@tidelock/engine-fengari";
    const sandbox = (await createRuntime({ engine: fengari(), limits: { timeMs: 50_000 } })).open();
    const { values } = await sandbox.run(\`
      local filler = ("x"):rep(400)
      kept = {}
      for i = 1, 100000 do
        local _ = filler .. i
        if i % 10 == 0 then kept[i // 10] = "kept " .. i end
      end
      collectgarbage() collectgarbage()
      for i, text in ipairs(kept) do assert(text == ("kept %d"):format(i * 10)) end
      return #kept\`);
    gc(), gc();
    console.log(JSON.stringify([values, process.memoryUsage().arrayBuffers, sandbox.lost]));`;
  const cwd = new URL("..", import.meta.url);
  const flags = ["--expose-gc", "--input-type=module", "-e", script];
  const [values, bufferBytes] = JSON.parse(`${execFileSync(process.execPath, flags, { cwd })}`);
  expect(values).toEqual([10_000]);
  // They were made in 10,000 different slabs, which would be 40 MB if those all stayed.
  expect(bufferBytes).toBeLessThan(4e6);
});
