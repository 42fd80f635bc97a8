import { callees, inline, type List, type Module } from "@tidelock/wasm-rewriter";
import type { FunctionsOf } from "./symbols.js";

/** Callees first, so that what is inlined has had its own calls inlined. */
export function inlineHotCalls(module: Module, functionsOf: FunctionsOf): void {
  const inlineInto = (callers: readonly List[], names: string): void => {
    for (const callee of names.split(" ").map((name) => module.func(`$${name}`))) {
      for (const caller of callers) {
        if (callees(caller).has(callee[1] as string)) inline(caller, callee);
      }
    }
  };
  const named = (names: string): List[] => names.split(" ").map((name) => module.func(`$${name}`));
  const everywhere = module.all("func");

  inlineInto(everywhere, "has_tag is_empty copy_slot running_function argument touch");
  inlineInto(everywhere, "round_up free_list push_free fits count give_back");
  inlineInto(named("allocate"), "take");
  inlineInto(named("luaM_malloc_"), "allocate");
  inlineInto(named("luaC_newobj"), "luaM_malloc_");
  inlineInto(named("freeobj"), "release");
  inlineInto(named("luaH_get luaH_getstr luaT_gettm"), "luaH_getshortstr");
  inlineInto(named("stock.precallC"), "luaD_poscall");
  inlineInto(
    named("stock.luaV_execute"),
    "luaH_getshortstr luaH_getstr luaH_get luaT_gettm step_iterator luaD_precall",
  );
  inlineInto(named("luaD_callnoyield"), "luaD_precall");

  // The libraries mostly pass constant indices, so that little of these functions remains.
  inlineInto(named("sort"), "sort_comp");
  inlineInto(
    functionsOf("baselib", "strlib", "tablib", "mathlib"),
    "luaL_checkinteger luaL_checknumber lua_type lua_pushvalue lua_toboolean lua_touserdata lua_geti lua_seti",
  );
}
