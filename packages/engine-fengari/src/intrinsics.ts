// What a host's prelude is given. `setupScript` says what each does.
import { argument, push } from "./stack.js";
import * as lua from "./vm/fengari.js";
import type { CClosure, Library, NativeFunction, Thread } from "./vm/fengari.js";
import { tick } from "./vm/meter.js";
import type { LuaString } from "./vm/string.js";
import type { Table } from "./vm/table.js";
import { basicType, LUA_FUNCTION, NATIVE_FUNCTION, STRING, TABLE } from "./vm/tags.js";

export const intrinsics: Library = {
  markList(L) {
    lua.luaL_checktype(L, 1, TABLE);
    lua.lua_settop(L, 1);
    (argument(L, 1)!.value as Table).isList = true;
    return 1;
  },

  guardAscii(L) {
    lua.luaL_argcheck(L, argument(L, 1)?.type === NATIVE_FUNCTION, 1, "library function expected");
    lua.luaL_checktype(L, 2, basicType(LUA_FUNCTION));
    lua.lua_settop(L, 2);
    lua.lua_pushcclosure(L, callGuarded, 2);
    return 1;
  },

  setWideLength(L) {
    lua.luaL_checktype(L, 1, basicType(LUA_FUNCTION));
    L.l_G.machine.wideLength = argument(L, 1)!.copy();
    return 0;
  },
};

function callGuarded(L: Thread): number {
  const [fast, slow] = (argument(L, 0)!.value as CClosure).upvalue;
  const count = lua.lua_gettop(L);
  for (let i = 1; i <= count; i++) {
    tick();
    const { type, value } = argument(L, i)!;
    if (type !== STRING || (value as LuaString).isAscii) continue;
    push(L, slow!);
    lua.lua_insert(L, 1);
    lua.lua_callk(L, count, lua.LUA_MULTRET, 0, lua.lua_gettop);
    return lua.lua_gettop(L);
  }
  return (fast!.value as NativeFunction)(L);
}
