import type { Modules } from "./module-editor.js";

/** Where Fengari's results differ from Lua 5.3's for no reason of integer width. */
export function correctResults(edit: Modules): void {
  correctNumbers(edit);
  correctStrings(edit);
  edit("ltablib").replace(
    "unpack",
    "luaL_opt(L, luaL_checkinteger, 3, luaL_len(L, 1))",
    "lua_isnoneornil(L, 3) ? luaL_len(L, 1) : luaL_checkinteger(L, 3)",
  );
}

function correctNumbers(edit: Modules): void {
  edit("luaconf")
    .redefine("lua_number2str", "tidelock.formatNumber")
    .replace("lua_numbertointeger", "? n : false", "? n | 0 : false");
  edit("lobject").replace(
    "lua_str2number",
    "try { s = to_jsstring(s); } catch (e) { return null; }",
    "s = tidelock.toLatin1(s);",
  );
  // The original's regular expression also takes quadratic time, where no tick could stop it.
  edit("lbaselib").redefine("b_str2int", "tidelock.parseInteger");
  // The libraries count past the largest integer and expect to wrap, as C does.
  for (const name of ["lua_pushinteger", "lua_geti", "lua_seti"]) {
    edit("lapi").replace(name, "fengari_argcheckinteger(n);", "n |= 0;");
  }
  edit("lobject").replace("numarith", "Math.pow", "tidelock.power");
  edit("lvm")
    .replace("luaV_execute", "Math.pow", "tidelock.power")
    .replace("luaV_execute", "plimit.value = forlim.ilimit;", "plimit.setivalue(forlim.ilimit);")
    .replace(
      "luaV_execute",
      "if (op.ttisinteger()) { L.stack[ra].setivalue(~op.value); }",
      "const bits = tointeger(op); if (bits !== false) { L.stack[ra].setivalue(~bits); }",
    );
}

function correctStrings(edit: Modules): void {
  edit("lstrlib")
    .replace("num2straux", 'if (Object.is(x, -0)) zero = "-" + zero;', "")
    .replace("str_format", "strfrmt[i-1]", "$& ?? 0")
    .replace("max_expand", "if (res)", "if (res !== null)")
    .replace("str_char", '"value out of range"', "i, $&")
    .replace(
      "str_unpack",
      "if (e === -1) e = data.length - pos;",
      "luaL_argcheck(L, e >= 0, 2, \"unfinished string for format 'z'\");",
    )
    .replace("str_unpack", "pos + len + size <= ld", "len >= 0 && $&")
    .replace(
      "str_format",
      "to_luastring(sprintf(String.fromCharCode(...form), to_jsstring(s)))",
      "tidelock.formatBytes(form, s)",
    )
    .replace(
      "str_format",
      "luaL_addchar(b, luaL_checkinteger(L, arg));",
      "luaL_addstring(b, tidelock.formatBytes(form, Uint8Array.of(luaL_checkinteger(L, arg))));",
    );
}
