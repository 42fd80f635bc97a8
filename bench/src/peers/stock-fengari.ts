import { createRequire } from "node:module";

const INSTRUCTIONS_PER_HOOK = 1_000;

// Fengari has no types.
type Functions = Record<`lua${string}`, (...args: unknown[]) => number> &
  Record<`LUA${string}`, number>;
const { lua, lauxlib, lualib, to_luastring } = createRequire(import.meta.url)("fengari") as {
  [Module in "lua" | "lauxlib" | "lualib"]: Functions;
} & { to_luastring(text: string): Uint8Array };

type NumberFunction = (a: number, b: number) => number;

/**
 * Runs a script in a fresh state of stock Fengari, with a count hook every 1,000 instructions, and
 * gives the number that it returns.
 */
export function runOnStockFengari(
  source: string,
  globals: Record<string, NumberFunction> = {},
): number {
  const L = lauxlib.luaL_newstate!();
  lualib.luaL_openlibs!(L);
  let instructions = 0;
  const countHook = (): void => {
    instructions += INSTRUCTIONS_PER_HOOK;
    if (instructions > 1e10) lauxlib.luaL_error!(L, "too many instructions");
  };
  lua.lua_sethook!(L, countHook, lua.LUA_MASKCOUNT, INSTRUCTIONS_PER_HOOK);
  for (const [name, implementation] of Object.entries(globals)) {
    lua.lua_register!(L, name, () => {
      lua.lua_pushnumber!(L, implementation(lua.lua_tonumber!(L, 1), lua.lua_tonumber!(L, 2)));
      return 1;
    });
  }
  if (lauxlib.luaL_dostring!(L, to_luastring(source)))
    throw new Error(String(lua.lua_tojsstring!(L, -1)));
  return lua.lua_tonumber!(L, -1);
}
