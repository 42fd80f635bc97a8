import { toBytes } from "@tidelock/core/engine";
import { coroutineLibrary } from "./coroutines.js";
import { printer } from "./host-calls.js";
import { nativeValue, newTable, sharedString, stringValue, tableValue } from "./stack.js";
import * as lua from "./vm/fengari.js";
import { TValue, type Library, type Thread } from "./vm/fengari.js";
import { LuaString } from "./vm/string.js";
import type { Table } from "./vm/table.js";
import { basicType, FLOAT, INTEGER, STRING } from "./vm/tags.js";

/** A table's fields, made once and copied into each state. */
export type Fields = readonly (readonly [LuaString, TValue])[];

export function fieldsOf(functions: Library, constants: Record<string, TValue> = {}): Fields {
  return [
    ...Object.entries(functions).map(([name, native]) => [name, nativeValue(native)] as const),
    ...Object.entries(constants),
  ].map(([name, value]) => [sharedString(name), value]);
}

export function fill(table: Table, fields: Fields): Table {
  for (const [key, value] of fields) table.setString(key, value);
  return table;
}

const collectorOptions = [
  "collect",
  "step",
  "count",
  "isrunning",
  "stop",
  "restart",
  "setpause",
  "setstepmul",
];
const collectorOptionNames = collectorOptions.map(toBytes);

/** There is no collector to steer, but scripts that call on one should still run. */
function collectgarbage(L: Thread): number {
  const { meter } = L.l_G.machine;
  const option = collectorOptions[lua.luaL_checkoption(L, 1, "collect", collectorOptionNames)];
  if ((option === "collect" || option === "step") && !meter.heap.makeRoom(0)) meter.stop("memory");
  if (option === "count") lua.lua_pushnumber(L, meter.heap.usedBytes / 1024);
  else if (option === "step" || option === "isrunning") lua.lua_pushboolean(L, true);
  else lua.lua_pushinteger(L, 0);
  return 1;
}

const base = fieldsOf(
  { ...lua.base_funcs, collectgarbage, print: printer("info") },
  { _VERSION: stringValue(sharedString("Lua 5.3")) },
);

const libraries = Object.entries({
  coroutine: fieldsOf(coroutineLibrary),
  debug: fieldsOf({ getinfo: lua.db_getinfo }),
  math: fieldsOf(lua.mathlib, {
    pi: new TValue(FLOAT, Math.PI),
    huge: new TValue(FLOAT, Infinity),
    maxinteger: new TValue(INTEGER, 2 ** 31 - 1),
    mininteger: new TValue(INTEGER, -(2 ** 31)),
  }),
  string: fieldsOf(lua.strlib),
  table: fieldsOf(lua.tab_funcs),
  utf8: fieldsOf(lua.funcs, { charpattern: stringValue(new LuaString(lua.UTF8PATT)) }),
}).map(([name, fields]) => [sharedString(name), fields] as const);

const [_G, _LOADED, __index, string] = ["_G", "_LOADED", "__index", "string"].map(sharedString);

/** Opens the libraries that `setupScript` expects, and gives the table of globals. */
export function openLibraries(L: Thread): Table {
  const registry = L.l_G.l_registry.value as Table;
  const globals = fill(registry.getInteger(lua.LUA_RIDX_GLOBALS)!.value as Table, base);

  // Error messages find a library function's name through this table.
  const loaded = newTable(L);
  registry.setString(_LOADED!, tableValue(loaded));
  const add = (name: LuaString, library: Table): void => {
    globals.setString(name, tableValue(library));
    loaded.setString(name, tableValue(library));
  };
  for (const [name, fields] of libraries) add(name, fill(newTable(L), fields));
  add(_G!, globals);

  L.l_G.mt[basicType(STRING)] = fill(newTable(L), [[__index!, globals.getString(string!)!]]);
  return globals;
}
