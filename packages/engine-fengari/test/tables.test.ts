import fc from "fast-check";
import { expect, test } from "vitest";
import { evaluate, runtime, valuesOf } from "./run.js";

const sandbox = runtime.open();

/** Fills and clears ranges of keys, then removes some entries in the middle of a traversal. */
const [exercise] = valuesOf(
  await sandbox.run(`return function(steps, every)
    local t, wrongBorders = {}, 0
    local function measure()
      local n = #t
      if n > 0 and t[n] == nil or t[n + 1] ~= nil then wrongBorders = wrongBorders + 1 end
    end
    for _, step in ipairs(steps) do
      for i = step.from, step.to, step.from <= step.to and 1 or -1 do
        t[step.text and "k" .. i or i] = step.value
      end
      if step.measure then measure() end
    end
    local seen = {}
    for key, value in pairs(t) do
      seen[#seen + 1] = { key, value, t[key] }
      if #seen % every == 0 then t[key] = nil measure() end
      if #seen % 50 == 0 then collectgarbage() end
    end
    local left = 0
    for _ in pairs(t) do left = left + 1 end
    return #seen > 0 and seen or nil, left, wrongBorders
  end`),
);

test("a table agrees with a Map, whatever its array part goes through", async () => {
  const index = fc.oneof(fc.constant(1), fc.integer({ min: -2, max: 90 }));
  const step = fc.record({
    from: index,
    to: index,
    text: fc.constantFrom(false, false, false, true),
    value: fc.option(fc.nat(), { nil: undefined, freq: 2 }),
    measure: fc.boolean(),
  });
  const property = fc.asyncProperty(
    fc.array(step, { maxLength: 12 }),
    fc.integer({ min: 1, max: 4 }),
    async (steps, every) => {
      const model = new Map();
      for (const { from, to, text, value } of steps) {
        for (let i = Math.min(from, to); i <= Math.max(from, to); i++) {
          if (value === undefined) model.delete(text ? `k${i}` : i);
          else model.set(text ? `k${i}` : i, value);
        }
      }
      const [seen = [], left, wrongBorders] = valuesOf(await sandbox.call(exercise, steps, every));
      expect(seen).toHaveLength(model.size);
      expect(new Map(seen.map(([key, value]) => [key, value]))).toEqual(model);
      expect(seen.every(([, value, lookedUp]) => value === lookedUp)).toBe(true);
      expect(left).toBe(model.size - Math.floor(model.size / every));
      expect(wrongBorders).toBe(0);
    },
  );
  await fc.assert(property, { seed: 3, numRuns: 1500 });
});

test("a constructor keeps its holes, and its list wins over its keys", async () => {
  const source = `local function count(...) return #{ ... } end
    return count(1, nil, 3), count(1, nil), { [1] = "a", [3] = "c", "x", "y" }, { [1] = "a", nil }`;
  expect(await evaluate(source)).toEqual([3, 1, ["x", "y", "c"], {}]);
});

test("next refuses a key that the table never had", async () => {
  expect(await evaluate("return pcall(next, { 1 }, 5)")).toEqual([false, "invalid key to 'next'"]);
});

test("a stop at any point leaves a table whole", async () => {
  for (let memoryBytes = 30_000; memoryBytes < 130_000; memoryBytes += 1_009) {
    const stopped = runtime.open();
    const result = await stopped.run(
      `t, first, last = {}, 1, 0
      while true do
        t[last + 1] = last + 1 last = last + 1
        if last % 4 > 0 then t[first] = nil first = first + 1 end
      end`,
      { limits: { memoryBytes } },
    );
    expect(result.limit).toBe("memory");
    const check = await stopped.run(`local count = 0
      for key, value in pairs(t) do assert(key == value and key >= first) count = count + 1 end
      return count == last - first + 1`);
    expect(valuesOf(check)).toEqual([true]);
  }
});
