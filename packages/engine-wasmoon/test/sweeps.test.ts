import { createRuntime } from "@tidelock/core";
import { wasmoon } from "@tidelock/engine-wasmoon";
import { expect, test } from "vitest";

// Touches every kind of allocation and unwinding, and checks its own results.
const busy = `
  local held = {}
  local guard <close> = setmetatable({}, { __close = function() held = nil end })
  local weak = setmetatable({}, { __mode = "v" })
  local proxy = setmetatable({}, setmetatable({ __newindex = {} }, { __mode = "v" }))
  local function deep(n) return n == 0 and 0 or 1 + deep(n - 1) end
  for i = 1, 6 do
    local count = i
    counters[i] = function() count = count + 1 return count end
    held[i] = setmetatable({ ("x"):rep(300 * i) .. i }, { __gc = function() weak[i] = {} end })
    proxy["key" .. i] = i
    local words = coroutine.wrap(function()
      for word in ("alpha beta "):rep(60):gmatch("%a+") do coroutine.yield(later(word)) end
    end)
    assert(words() == "alpha")
    assert(#(("ab"):rep(400)):gsub(".", function(c) return c == "a" and "aa" end, 10) == 805)
    assert(select(2, pcall(error, { code = i })).code == i)
    assert(load("return " .. i .. " + ...")(deep(30 * i)) == 31 * i)
    assert(echo({ list = { 1, 2, { name = ("n"):rep(50) } }, deep }).list[3].name == ("n"):rep(50))
    table.sort(held, function(a, b) return a[1] > b[1] end)
  end
  return "done"`;

const intact = `
  collectgarbage()
  for _, counter in pairs(counters) do assert(math.type(counter()) == "integer") end
  local sum = 0
  for key, value in pairs(kept) do sum = sum + #key + value[1] end
  return sum`;

const runtime = await createRuntime({
  engine: wasmoon(),
  api: { echo: (value) => value, later: async (value) => value },
  limits: { timeMs: 60_000 },
});

async function sweep(limit, reason, first, step, prepare = "") {
  for (let allowed = first, stops = 0; ; allowed += step, stops++) {
    const sandbox = runtime.open();
    await sandbox.run(
      `${prepare} counters, kept = {}, {} for i = 1, 9 do kept["k" .. i] = { i } end`,
    );
    const result = await sandbox.run(busy, { limits: { [limit]: allowed } });
    expect(result.stateLost).toBeUndefined();
    expect((await sandbox.run(intact)).values).toEqual([63]);
    expect((await sandbox.run(busy)).values).toEqual(["done"]);
    sandbox.dispose();
    if (result.status === "ok") return stops;
    expect(result.limit, result.error.message).toBe(reason);
  }
}

test("a stop at any instruction leaves the sandbox whole", async () => {
  expect(await sweep("instructions", "instructions", 1, 3)).toBeGreaterThan(1_000);
});

test.each(["incremental", "generational"])(
  "a stop at any allocation leaves the sandbox whole, with the %s collector",
  async (mode) => {
    const prepare = `collectgarbage("${mode}")`;
    expect(await sweep("memoryBytes", "memory", 12_000, 24, prepare)).toBeGreaterThan(1_000);
  },
);

test("a stop at any string leaves the sandbox whole", async () => {
  expect(await sweep("stringBytes", "string", 1, 7)).toBeGreaterThan(200);
});
