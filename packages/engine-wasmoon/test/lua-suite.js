// Runs Lua's own test suite on the rewritten VM and on the stock one: `pnpm lua-suite FOLDER`, where
// FOLDER is `testes` from Lua's source. It fails if any file passes only on the stock VM.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createRuntime, defaultLimits } from "@tidelock/core";
import { LuaFactory } from "wasmoon";
import { rewrite, stockBinary } from "../.build/rewrite/rewrite.js";
import { wasmoon } from "../dist/index.js";
import { Snapshot } from "../.build/src/snapshot.js";

// Stock wasmoon prints through this, and the tests print a great deal.
console.log = () => {};

const folder = process.argv[2];
if (folder === undefined) throw new Error("usage: lua-suite.js FOLDER [FILE...]");
const read = (file) => readFileSync(join(folder, file));

/** A driver, helpers, and the tests of `io`, `os`, `package` and the `lua` program, which we lack. */
const notRun = ["all", "attrib", "bwcoercion", "files", "heavy", "main", "tracegc", "verybig"];

// Both VMs get these stand-ins for the libraries that the sandbox lacks.
const standIns = `
  _port, _nomsg, Message = true, true, print
  local function ignore() end
  local stream = select(2, debug.getupvalue(math.random, 1)) -- the only userdata to be had
  debug.setmetatable(stream, { __name = "FILE*", __index = { write = ignore } })
  io = { write = ignore, flush = ignore, stderr = stream, stdin = stream, stdout = stream }
  os = { clock = function() return 0 end, time = function() return 0 end }
  function os.setlocale(name) return (name == nil or name == "C") and "C" or nil end
  package = { loaded = {}, preload = {} }
  for name, value in pairs(_G) do package.loaded[name] = value end
  debug.getregistry()._LOADED.debug = debug
  local helpers = helpers
  function require(name)
    package.loaded[name] = package.loaded[name] or (package.preload[name] or load(helpers[name]))()
    return package.loaded[name]
  end`;
const helpers = { bwcoercion: `${read("bwcoercion.lua")}`, tracegc: `${read("tracegc.lua")}` };
// The few lines that check the error messages of `io` are left out.
// As the suite's own driver does, each file runs inside a coroutine if it expects to yield.
const driver = (file) => `
  local text = source:gsub("^#[^\\n]*", ""):gsub('checkmessage%("[^\\n]*io%.[^\\n]*', "")
  local chunk = assert(load(text, "@${file}"))
  if "${file}" ~= "big.lua" then return chunk() end
  local resume = coroutine.wrap(chunk)
  assert(resume() == "b" and resume() == "a")`;

async function onStock(file) {
  const factory = new LuaFactory();
  await factory.mountFile(file, read(file));
  const lua = await factory.createEngine({ enableProxy: false, injectObjects: false });
  lua.global.set("helpers", helpers);
  const setUp = `source = io.open("${file}", "rb"):read("a") ${standIns}`;
  const { lua: api, address: L } = lua.global;
  const failed = [setUp, driver(file)].some(
    (code) => api.luaL_loadstring(L, code) || api.lua_pcallk(L, 0, 0, 0, 0, null),
  );
  return failed ? api.lua_tolstring(L, -1, null) : undefined;
}

const unsafeSetup = "for name, value in pairs((select(2, ...))) do _G[name] = value end";
const module = new WebAssembly.Module(rewrite(stockBinary(), { unsafeSetup }));
const engine = {
  manifest: wasmoon().manifest,
  prepare: async (environment) => new Snapshot(module, environment),
};
const limits = Object.fromEntries(Object.keys(defaultLimits).map((name) => [name, Infinity]));

async function onRewritten(file) {
  const runtime = await createRuntime({ engine, limits, api: { helpers, source: read(file) } });
  const sandbox = runtime.open();
  await sandbox.run(standIns);
  return (await sandbox.run(driver(file), { discardValues: true })).error?.message;
}

const isTest = (file) => file.endsWith(".lua") && !notRun.includes(file.slice(0, -4));
for (const file of process.argv[3] ? process.argv.slice(3) : readdirSync(folder).filter(isTest)) {
  const [stock, rewritten] = [await onStock(file).catch(String), await onRewritten(file)];
  console.info(
    `${file.padEnd(16)} stock: ${stock ?? "passed"}; rewritten: ${rewritten ?? "passed"}`,
  );
  if (stock === undefined && rewritten !== undefined) process.exitCode = 1;
}
