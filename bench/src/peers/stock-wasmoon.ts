import { LuaEventMasks, LuaFactory, type LuaEngine } from "wasmoon";

const INSTRUCTIONS_PER_HOOK = 1_000;

const factory = new LuaFactory();
const lua = await factory.getLuaModule();

let instructions = 0;
const countHook = lua.module.addFunction(() => {
  instructions += INSTRUCTIONS_PER_HOOK;
}, "vii");

/** Instructions that the hook has counted in this process. */
export function countedInstructions(): number {
  return instructions;
}

/**
 * Stock wasmoon with its limits on: its memory cap, and a count hook every 1,000 instructions,
 * which the threads that it runs scripts in inherit. Values are copied, as Tidelock copies them.
 */
export async function stockWasmoon(
  globals: Record<string, unknown> = {},
  memoryBytes = 64 * 2 ** 20,
): Promise<LuaEngine> {
  const engine = await factory.createEngine({ traceAllocations: true, enableProxy: false });
  engine.global.setMemoryMax(memoryBytes);
  lua.lua_sethook(engine.global.address, countHook, LuaEventMasks.Count, INSTRUCTIONS_PER_HOOK);
  for (const [name, value] of Object.entries(globals)) engine.global.set(name, value);
  return engine;
}
