import type { ModuleEditor, Modules } from "./module-editor.js";

/** Drops the branches that reach for Node, the network or the console, and debug assertions. */
export function dropEnvironment(module: ModuleEditor): void {
  module.rewriteAll((_, code) =>
    /^(if \(typeof process|(lualib\.)?lua_assert\()/.test(code) ? ";" : undefined,
  );
}

export function closeDoors(edit: Modules): void {
  edit("luaconf").redefine("conf", "{}");
  edit("lauxlib").redefine("lua_writestringerror", "null");
  edit("ldo").replace(
    "f_parser",
    'checkmode(L, p.mode, to_luastring("binary", true));',
    'checkmode(L, to_luastring("t"), to_luastring("binary"));',
  );
}

/** Fengari keeps one seed for the whole process, and sorts with `Math.random`. */
export function isolateRandomness(edit: Modules): void {
  edit("lmathlib")
    .replace(
      "math_random",
      "(rand_state === void 0) ? Math.random() : (l_rand() / 0x80000000)",
      "L.l_G.machine.random.next()",
    )
    .replace(
      "math_randomseed",
      "l_srand(luaL_checknumber(L, 1)); l_rand();",
      "L.l_G.machine.random.seed(luaL_checknumber(L, 1));",
    );
  edit("ltablib").replace(
    "auxsort",
    "l_randomizePivot()",
    "Math.imul(rnd + n + 1, 0x9e3779b1) >>> 0",
  );
}

/** What `@tidelock/core/lua` asks of an engine beyond the C API. */
export function supportIntrinsics(edit: Modules): void {
  edit("lvm").replace(
    "luaV_objlen",
    "ra.setivalue(rb.vslen());",
    "tm = L.l_G.machine.wideLength; if (tm !== undefined && !rb.value.isAscii) break; $&",
  );
  edit("lauxlib").replace(
    "luaL_tolstring",
    "case LUA_TNIL:",
    'case LUA_TLIGHTUSERDATA: lua_pushliteral(L, "null"); break; $&',
  );
  edit("lbaselib").expose("base_funcs");
  edit("lcorolib").expose("co_funcs");
  edit("lmathlib").expose("mathlib");
  edit("lstrlib").expose("strlib");
  edit("ltablib").expose("tab_funcs");
  edit("lutf8lib").expose("funcs", "UTF8PATT");
  edit("ldblib").expose("db_getinfo");
}

/** Fits the rest of Fengari to the tables and strings that replace its own. */
export function adoptReplacements(edit: Modules): void {
  edit("lobject").replace(
    "TValue",
    "setfrom(tv) {",
    "copy() { return new TValue(this.type, this.value); } $&",
  );
  edit("llex")
    .replace("luaX_newstring", "ls.h.strong.get(luaS_hashlongstr(ts))", "ls.h.storedKey(ts)")
    .replace("luaX_newstring", "tpair.key.tsvalue()", "tpair");
  edit("lvm")
    .replace(
      "luaV_execute",
      "for (; n > 0; n--) { ltable.luaH_setint(h, last--, L.stack[ra + n]); }",
      "h.setList(last - n, L.stack, ra + 1, n);",
    )
    .redefine("l_strcmp", "tidelock.compareStrings");
}
