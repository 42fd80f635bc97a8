import type { ModuleEditor, Modules } from "./module-editor.js";

/** Counts instructions at dispatch, in place of the hook check, which a script could escape. */
export function countInstructions(edit: Modules): void {
  edit("lstate").prepend("global_State", "this.machine = null;");
  edit("lvm")
    .prepend("luaV_execute", "const meter = L.l_G.machine.meter;")
    .replace(
      "luaV_execute",
      "if (L.hookmask & (LUA_MASKLINE | LUA_MASKCOUNT)) { ldebug.luaG_traceexec(L); }",
      "if (--meter.fuel < 0) meter.refuel(ci);",
    );
}

/** A protected call catches Lua's own errors and nothing else, so a stop passes through them all. */
export function letStopsThrough(edit: Modules): void {
  edit("ldo").replace("luaD_rawrunprotected", "catch (e) {", "$& if (e !== lj) throw e;");
  edit("llex").prepend("luaX_next", "ls.L.l_G.machine.compiledLine = ls.linenumber;");
}

/** Covers the searches that JavaScript runs natively, where no loop can tick. */
export function tickInSearches(edit: Modules): void {
  edit("lstrlib")
    .prepend("strlen", "tidelock.tickBytes(s.length);")
    .prepend("find_subarray", "tidelock.tickBytes(arr.length);")
    .replace(
      "str_unpack",
      "let e = luastring_indexOf(data, 0, pos);",
      "$& tidelock.tickBytes(e < 0 ? ld : e - pos);",
    );
  edit("lobject").prepend("luaO_chunkid", "tidelock.tickBytes(source.length);");
}

/** Reads the clock now and then in every loop of the compiler, the runtime and the libraries. */
export function tickInLoops(name: string, module: ModuleEditor): void {
  // The dispatch loop has its fuel, and the loops inside it follow a call that has ticked as often.
  module.prependToLoops("tidelock.tick();", name === "lvm" ? ["luaV_execute"] : []);
}

/** Charges what a script can keep alive. Tables and strings charge for themselves. */
export function chargeAllocations(edit: Modules): void {
  const charge = (bytes: string): string => `tidelock.allocate(${bytes});`;
  const marked = "this.mark = 0;";
  edit("lobject")
    .prepend("LClosure", marked + charge("tidelock.closureBytes(n)"))
    .prepend("CClosure", marked + charge("tidelock.closureBytes(n)"));
  edit("lfunc").prepend("Proto", marked + charge("tidelock.sizes.prototype"));
  edit("lstate")
    .prepend("lua_State", `${marked} ${charge("tidelock.sizes.newThread")}`)
    .prepend("CallInfo", "this.bufferBytes = 0; this.extra = 0;")
    .expose("stack_init");
  edit("ldo")
    .replace(
      "luaD_growstack",
      "else luaD_reallocstack(L, newsize);",
      `else { ${charge("(newsize - size) * tidelock.sizes.slot")} luaD_reallocstack(L, newsize); }`,
    )
    .expose("luaD_shrinkstack");
  edit("lcode").prepend("luaK_code", charge("tidelock.sizes.prototypeItem"));
  edit("lparser")
    .prepend("registerlocalvar", charge("tidelock.sizes.prototypeItem"))
    .prepend("newupvalue", charge("tidelock.sizes.prototypeItem"));
  edit("lstrlib").prepend("str_gmatch", charge("tidelock.sizes.matchState"));

  // An unreachable closure must not live on, uncounted, in its prototype, which states also share.
  edit("lvm").replace("pushclosure", "p.cache = ncl;", "");
}

/** Checks a string's size before any room is made for it. */
export function capStrings(edit: Modules): void {
  edit("lvm")
    .replace(
      "luaV_concat",
      "let buff = new Uint8Array(tl);",
      "const joined = tidelock.blankString(tl), buff = joined.bytes;",
    )
    .replace("luaV_concat", "luaS_bless(L, buff)", "joined");
  edit("lauxlib")
    .replace(
      "luaL_prepbuffsize",
      "let newsize = Math.max(B.b.length * 2, newend);",
      "let newsize = tidelock.growBuffer(B.L.ci, B.b.length, newend);",
    )
    .redefine(
      "luaL_pushresult",
      `function(B) {
        tidelock.releaseBuffer(B.L.ci);
        tidelock.admitString(B.n);
        const bytes = B.n === B.b.length ? B.b : B.b.slice(0, B.n);
        require("./lobject.js").pushsvalue2s(B.L, new tidelock.LuaString(bytes));
      }`,
    );
  // The lexer's buffer doubles when it is full, and some of what fills it is delimiters.
  edit("lzio").prepend(
    "luaZ_resizebuffer",
    "tidelock.growBuffer(L.ci, 0, Math.max(size / 2 - 64, 0));",
  );
}
