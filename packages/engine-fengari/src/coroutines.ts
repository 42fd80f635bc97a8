// Fengari's coroutine library, changed so that a wait for the host passes through every resume.
import { argument } from "./stack.js";
import * as lua from "./vm/fengari.js";
import type { Library, Thread } from "./vm/fengari.js";
import { STRING } from "./vm/tags.js";

/** Ends a resume that has left `count` results, or an error, on top of the stack. */
type Finish = (L: Thread, succeeded: boolean, count: number) => number;

export const coroutineLibrary: Library = {
  ...lua.co_funcs,

  resume(L) {
    const coroutine = lua.lua_tothread(L, 1);
    lua.luaL_argcheck(L, coroutine !== null, 1, "coroutine expected");
    return resume(L, coroutine!, lua.lua_gettop(L) - 1, returnStatus);
  },

  wrap(L) {
    lua.co_funcs.create!(L);
    lua.lua_pushcclosure(L, resumeWrapped, 1);
    return 1;
  },

  // The main thread can yield, but only to wait for the host.
  yield(L) {
    if (L !== L.l_G.machine.main) return lua.lua_yieldk(L, lua.lua_gettop(L), 0, null);
    lua.lua_pushliteral(L, "attempt to yield from outside a coroutine");
    return lua.lua_error(L);
  },

  isyieldable(L) {
    lua.lua_pushboolean(L, L !== L.l_G.machine.main && L.nny === 0);
    return 1;
  },
};

function resumeWrapped(L: Thread): number {
  return resume(L, lua.lua_tothread(L, lua.lua_upvalueindex(1))!, lua.lua_gettop(L), returnOrRaise);
}

const returnStatus: Finish = (L, succeeded, count) => {
  lua.lua_pushboolean(L, succeeded);
  lua.lua_insert(L, -count - 1);
  return count + 1;
};

const returnOrRaise: Finish = (L, succeeded, count) => {
  if (succeeded) return count;
  if (argument(L, lua.lua_gettop(L))!.type === STRING) {
    lua.luaL_where(L, 1);
    lua.lua_insert(L, -2);
    lua.lua_concat(L, 2);
  }
  return lua.lua_error(L);
};

function resume(L: Thread, coroutine: Thread, count: number, finish: Finish): number {
  const refusal = refusalOf(coroutine, count);
  if (refusal !== undefined) {
    lua.lua_pushliteral(L, refusal);
    return finish(L, false, 1);
  }
  L.l_G.machine.threads.push(coroutine);
  lua.lua_xmove(L, coroutine, count);
  return enter(L, coroutine, count, finish);
}

function refusalOf(coroutine: Thread, count: number): string | undefined {
  if (coroutine.status !== lua.LUA_YIELD) {
    const dead = "cannot resume dead coroutine";
    if (coroutine.status !== lua.LUA_OK) return dead;
    if (coroutine.ci !== coroutine.base_ci) return "cannot resume non-suspended coroutine";
    if (lua.lua_gettop(coroutine) === 0) return dead;
  }
  return lua.lua_checkstack(coroutine, count) ? undefined : "too many arguments to resume";
}

function enter(L: Thread, coroutine: Thread, count: number, finish: Finish): number {
  const { machine } = L.l_G;
  const status = lua.lua_resume(coroutine, L, count);
  if (machine.waiting) return lua.lua_yieldk(L, 0, 0, () => enter(L, coroutine, 0, finish));

  let succeeded = status === lua.LUA_OK || status === lua.LUA_YIELD;
  const results = succeeded ? lua.lua_gettop(coroutine) : 1;
  if (lua.lua_checkstack(L, results + 1)) lua.lua_xmove(coroutine, L, results);
  else {
    lua.lua_pop(coroutine, results);
    lua.lua_pushliteral(L, "too many results to resume");
    succeeded = false;
  }
  machine.threads.pop();
  return finish(L, succeeded, succeeded ? results : 1);
}
