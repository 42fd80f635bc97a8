import { execFileSync, spawnSync } from "node:child_process";
import { createRuntime } from "@tidelock/core";
import { wasmoon } from "@tidelock/engine-wasmoon";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { programs } from "./programs.js";
import { countingHook, runOnStock } from "./stock.js";

const runtime = await createRuntime({ engine: wasmoon(), limits: { timeMs: 60_000 } });

test("random programs compute what they do on stock wasmoon", async () => {
  const agrees = fc.asyncProperty(programs, async (program) => {
    expect((await runtime.run(program)).values).toEqual([await runOnStock(program)]);
  });
  await fc.assert(agrees, { seed: 54, numRuns: Number(process.env.RUNS ?? 300) });
});

describe.each([
  ["calls", "local function f(n) return n < 2 and n or f(n - 1) + f(n - 2) end return f(18)"],
  ["varargs", "local function f(...) return ... end for i = 1, 9000 do f(i, i) end"],
  ["ipairs", "local t = { 1, 2, 3 } for _ = 1, 5000 do for _, v in ipairs(t) do end end"],
  ["pairs", "local t = { a = 1, b = 2, 3 } for _ = 1, 5000 do for _ in pairs(t) do end end"],
  ["errors", "for i = 1, 5000 do pcall(function() return i % 2 == 0 and error() end) end"],
  ["floats", "local x = 0.5 while x < 9000.0 do x = x * 1.0001 + 1 / x end"],
  [
    "metamethods",
    "local o = setmetatable({}, { __add = rawequal }) for i = 1, 9000 do _ = o + i end",
  ],
  ["callbacks", "(('word '):rep(9000)):gsub('%a+', function(w) return w:upper() end)"],
])("the instruction count of %s", (_, source) => {
  const counted = async () => (await runtime.run(source)).usage.instructions;

  test("is what a count hook sees on stock wasmoon", async () => {
    expect(await counted()).toBe(await runOnStock(countingHook(source)));
  });

  test.skipIf(spawnSync("lua5.4", ["-v"]).error)("is what one sees on lua5.4", async () => {
    const input = `print((function() ${countingHook(source)} end)())`;
    expect(await counted()).toBe(Number(execFileSync("lua5.4", ["-"], { input })));
  });
});

describe("faults of the stock binary", () => {
  test.each([
    ["local zero = 0\n\nreturn 1 // zero", 3],
    ["local zero = 0\nprint()\nreturn 1 % zero", 3],
  ])("a division by zero has its own line", async (source, line) => {
    expect((await runtime.run(source)).error).toMatchObject({ line });
  });

  test("an error at the end of a very long field chain is an ordinary one", async () => {
    const result = await runtime.run(`local a = {} a.b = a return a${".b".repeat(200_000)}.c.d`);
    expect(result.error?.message).toBe("script:1: attempt to index a nil value (field 'c')");
  });

  test("closing a coroutine does not run its stale message handler", async () => {
    const { values } = await runtime.run(`
      local thread = coroutine.create(function()
        local guard <close> = setmetatable({}, { __close = function() error("closing", 0) end })
        xpcall(coroutine.yield, function() return "handled" end)
      end)
      coroutine.resume(thread)
      return coroutine.close(thread)`);
    expect(values).toEqual([false, "closing"]);
  });
});
