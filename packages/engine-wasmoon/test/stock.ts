import { LuaFactory } from "wasmoon";

const factory = new LuaFactory();

/** Runs a script that returns a string or a number on stock wasmoon, with all its libraries. */
export async function runOnStock(source: string) {
  const lua = await factory.createEngine({ injectObjects: false });
  try {
    return lua.doStringSync(source);
  } finally {
    lua.global.close();
  }
}

/** Lua that gives the number of instructions that a count hook sees while `source` runs. */
export function countingHook(source: string) {
  return `
    local count, create, sethook = 0, coroutine.create, debug.sethook
    local function hook() count = count + 1 end
    local thread = create(assert(load([==[${source}]==])))
    sethook(thread, hook, "", 1)
    assert(coroutine.resume(thread))
    return count`;
}
