/**
 * Modules that stand in for Fengari's. Its tables and strings take up to 30 times the memory of
 * Lua's own, which no cap could make safe, so these adapt the ones in `src/vm`.
 */
export const replacedModules: Readonly<Record<string, string>> = {
  ltable: `
    const ldebug = require("./ldebug.js");
    const lobject = require("./lobject.js");
    const { to_luastring } = require("./defs.js");
    const fail = (L, message) => ldebug.luaG_runerror(L, to_luastring(message));

    module.exports.Table = tidelock.Table;
    module.exports.invalidateTMcache = (table) => { table.flags = 0; };
    module.exports.luaH_new = (L) => new tidelock.Table(L.l_G.id_counter++);
    module.exports.luaH_get = (L, table, key) => table.get(key) ?? lobject.luaO_nilobject;
    module.exports.luaH_getint = (table, key) => table.getInteger(key) ?? lobject.luaO_nilobject;
    module.exports.luaH_getstr = (table, key) => table.getString(key) ?? lobject.luaO_nilobject;
    module.exports.luaH_getn = (table) => table.length();
    module.exports.luaH_setint = (table, key, value) => table.setInteger(key, value);
    module.exports.luaH_setfrom = (L, table, key, value) => {
      if (key.ttisnil()) fail(L, "table index is nil");
      if (key.value !== key.value) fail(L, "table index is NaN");
      table.set(key, value);
    };
    module.exports.luaH_next = (L, table, at) =>
      table.next(L.stack[at], L.stack[at + 1]) ?? fail(L, "invalid key to 'next'");`,

  lstring: `
    const { luastring_eq, to_luastring } = require("./defs.js");

    module.exports.luaS_eqlngstr = (a, b) => a === b || luastring_eq(a.bytes, b.bytes);
    module.exports.luaS_hash = tidelock.toLatin1;
    module.exports.luaS_hashlongstr = (string) => string.key;
    module.exports.luaS_bless = (L, bytes) => tidelock.newString(bytes);
    module.exports.luaS_new = function(L, bytes) { return tidelock.newString(bytes.slice()); };
    module.exports.luaS_newliteral = (L, text) => tidelock.newString(to_luastring(text));`,

  // Bytecode is neither read nor written, and assertions are stripped.
  ldump: "",
  lundump: "",
  lualib: "",
};
