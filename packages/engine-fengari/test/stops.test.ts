import { expect, test } from "vitest";
import { runtime, runtimeWith, valuesOf } from "./run.js";

// Each turn is a few instructions that JavaScript spends long over, so only ticks can read the clock.
test.each(
  Object.entries({
    "tonumber with a base": `local s = ("0"):rep(15e6) .. "!" while true do tonumber(s, 10) end`,
    "arithmetic on a string": `local s = ("0"):rep(15e6) .. ".5" while true do local _ = s + 1 end`,
    "a search for one byte": `local s = ("a"):rep(15e6) while true do s:find("b", 1, true) end`,
    "a search for a zero": `local s = ("a"):rep(15e6) while true do pcall(string.unpack, "z", s) end`,
    "a chunk's long name": `local f = load("error('')", ("a"):rep(15e6)) while true do pcall(f) end`,
    "equal strings": `local a, b = ("a"):rep(15e6), ("a"):rep(15e6) while a == b do end`,
    "long keys": `local t, s = {}, ("k"):rep(2e4)
    for i = 1000, 3500 do t[s .. i] = true end
    s = s .. "none" while not t[s] do end`,
    "an endless reader": `load(function() return ";" end)`,
  }),
)("the clock stops %s", async (_, source) => {
  const result = await runtime.run(source, { limits: { timeMs: 300 } });
  expect(result.limit).toBe("time");
  expect(result.usage.elapsedMs).toBeLessThan(3000);
});

test("a stop ends the coroutines that were running and spares the rest", async () => {
  const sandbox = runtime.open();
  const source = `
    idle = coroutine.create(function() coroutine.yield() return "resumed" end)
    coroutine.resume(idle)
    inner = coroutine.create(function()
      local count = 0
      function counted() return count > 0 end
      while true do count = count + 1 end
    end)
    outer = coroutine.create(function() pcall(coroutine.resume, inner) end)
    coroutine.resume(outer)`;
  const { limit, error } = await sandbox.run(source, { limits: { instructions: 5000 } });
  expect([limit, error.line]).toEqual(["instructions", 7]);
  const after = await sandbox.run(`return coroutine.status(inner), coroutine.status(outer),
    counted(), coroutine.resume(idle)`);
  expect(valuesOf(after)).toEqual(["dead", "dead", true, true, "resumed"]);
});

test("a state that runs inside a host function keeps to its own limits", async () => {
  const inner = [];
  const nest = () =>
    void inner.push(runtime.run("return ('x'):rep(2000)", { limits: { stringBytes: 1000 } }));
  const outer = await runtimeWith({ api: { nest }, limits: { stringBytes: 5000 } });
  const result = await outer.run("nest() print(#('x'):rep(4000)) return ('x'):rep(6000)");
  expect((await inner[0]).limit).toBe("string");
  expect([result.output[0].text, result.limit]).toEqual(["4000", "string"]);
});

test("a stop in the compiler names the line that it had reached", async () => {
  const source = `local a = 1\nlocal b = "${"x".repeat(2000)}"`;
  const { limit, error } = await runtime.check(source, { limits: { stringBytes: 1000 } });
  expect([limit, error.file, error.line]).toEqual(["string", "script", 2]);
});
