import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { ModuleEditor } from "../build/module-editor.js";
import { evaluate, runtime } from "./run.js";

const { lua, lauxlib, lualib, to_luastring } = createRequire(import.meta.url)("fengari");

function runOnStock(source) {
  const L = lauxlib.luaL_newstate();
  lualib.luaL_openlibs(L);
  let instructions = 0;
  lua.lua_sethook(L, () => instructions++, lua.LUA_MASKCOUNT, 1);
  lauxlib.luaL_dostring(L, to_luastring(source));
  return { instructions, value: lua.lua_tojsstring(L, -1) };
}

test.each([
  "local function fib(n) return n < 2 and n or fib(n - 1) + fib(n - 2) end return fib(15)",
  "local n = 0 for w in ('a b c '):rep(500):gmatch('%a') do n = n + #w end return n",
  "local f = coroutine.wrap(function() for i = 1, 999 do coroutine.yield(i) end end) while f() do end return 0",
  "local n = 0 for i = 1, 999 do xpcall(error, function() n = n + 1 end) end return n",
])("the count is that of a hook at every instruction: %s", async (source) => {
  const { usage, values } = await runtime.run(source);
  expect({ instructions: usage.instructions, value: String(values[0]) }).toEqual(
    runOnStock(source),
  );
});

test("a sort makes the same comparisons every time", async () => {
  const source = `local t, count = {}, 0
    for i = 1, 5000 do t[i] = math.min(i, 5001 - i) end
    table.sort(t, function(a, b) count = count + 1 return a < b end)
    return count`;
  expect(await evaluate(source)).toEqual(await evaluate(source));
});

test("another user of Fengari is not disturbed", async () => {
  const seeded = runOnStock("math.randomseed(5) math.random() return math.random()").value;
  runOnStock("math.randomseed(5) math.random() return 0");
  await runtime.run("math.randomseed(9) while true do end", { limits: { instructions: 100 } });
  expect(runOnStock("return math.random()").value).toBe(seeded);
  expect(runOnStock("return type(io) .. #('x'):rep(1e5)").value).toBe("table100000");
});

test("a rewrite that does not find exactly what it expects fails the build", () => {
  const editor = () => new ModuleEditor("lvm", "const run = function() { a( 1 ); b(); b(); };");
  expect(editor().replace("run", "a(1);", "c(); $&").code).toContain("c(); a( 1 );");
  expect(() => editor().replace("run", "a(2);", "")).toThrow("0 times");
  expect(() => editor().replace("run", "b();", "")).toThrow("2 times");
  expect(() => editor().prepend("walk", "")).toThrow("walk is not declared");
});
