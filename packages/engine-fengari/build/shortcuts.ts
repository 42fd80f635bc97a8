import type { ModuleEditor, Modules } from "./module-editor.js";

/** Clears stack slots by assignment, since `delete` is a call into the JavaScript runtime. */
export function avoidDelete(module: ModuleEditor): void {
  module.rewriteAll((_, code) =>
    /^delete (L|from)\.stack\[/.test(code)
      ? code.replace(/^delete (.*);$/, "$1 = undefined;")
      : undefined,
  );
}

/** Cheaper ways to the same results, which pay for the metering. */
export function takeShortcuts(edit: Modules): void {
  // A field that starts as NaN makes V8 box every integer that it holds later.
  const integerFields = {
    CallInfo: ["funcOff", "top", "l_base", "l_savedpc", "nresults", "callstatus"],
    lua_State: ["top", "stack_last"],
  };
  for (const [owner, fields] of Object.entries(integerFields)) {
    for (const field of fields) edit("lstate").replace(owner, `.${field} = NaN`, `.${field} = 0`);
  }
  edit("defs").replace(
    "to_luastring",
    "let len = str.length;",
    "const ascii = tidelock.fromAscii(str); if (ascii) return cache ? (to_luastring_cache[str] = ascii) : ascii; $&",
  );
  edit("lauxlib")
    .replace("luaL_addchar", "luaL_prepbuffsize(B, 1);", "if (B.n === B.b.length) $&")
    .replace(
      "luaL_addlstring",
      "let b = luaL_prepbuffsize(B, l); b.set(s.subarray(0, l));",
      `if (B.n + l > B.b.length) luaL_prepbuffsize(B, l);
      B.b.set(l === s.length ? s : s.subarray(0, l), B.n);`,
    );
  // A view of a short array makes V8 move its bytes out of the heap, which doubles its size.
  edit("lstrlib").replace("str_sub", "s.subarray", "s.slice");
  // Once one copy and its separator are in place, the result can double.
  edit("lstrlib").replace(
    "str_rep",
    "while (n-- > 1) { p.set(s, pi); pi += l; if (lsep > 0) { p.set(sep, pi); pi += lsep; } } p.set(s, pi);",
    `p.set(s);
    if (n > 1) p.set(sep, l);
    for (pi = l + lsep; pi < totallen; pi *= 2) p.copyWithin(pi, 0, pi);`,
  );
  edit("lvm").replace(
    "settable",
    "let slot = ltable.luaH_get(L, h, key);",
    "$& if (!slot.ttisnil() && !val.ttisnil()) return slot.setfrom(val);",
  );
}

/**
 * Lets `error` and `coroutine.yield` return with their status set, and their callers return in
 * turn, because V8 is slow to unwind the interpreter's frames. Where a caller cannot, it throws.
 */
export function unwindByReturning(edit: Modules): void {
  const unwinding = "L.errorJmp.status !== 0";
  edit("lbaselib").replace(
    "luaB_error",
    "return lua_error(L);",
    "if (L.errfunc !== 0) $& L.errorJmp.status = 2 /* LUA_ERRRUN */; return 0;",
  );
  edit("ldo")
    .replace(
      "lua_yieldk",
      "luaD_throw(L, LUA_YIELD);",
      "if (k !== null) $& L.errorJmp.status = LUA_YIELD; return 0;",
    )
    .replace("luaD_precall", "let n = f(L);", `$& if (${unwinding}) return true;`)
    .replace("luaD_call", "nResults) {", "nResults, canReturn = false) {")
    .replace("luaD_call", "L.nCcalls--;", `if (${unwinding} && !canReturn) throw L.errorJmp; $&`)
    .replace("unroll", "L.ci !== L.base_ci", `$& && !(${unwinding})`);
  edit("lapi").replace(
    "lua_pcallk",
    "ldo.luaD_call(L, funcOff, nresults);",
    `ldo.luaD_call(L, funcOff, nresults, true); if (${unwinding}) return LUA_OK;`,
  );
  edit("lvm")
    .replace("luaV_execute", "luaD_precall(L, ra, nresults)) {", `$& if (${unwinding}) return;`)
    .replace("luaV_execute", "luaD_precall(L, ra, LUA_MULTRET)) {", `$& if (${unwinding}) return;`);
}
