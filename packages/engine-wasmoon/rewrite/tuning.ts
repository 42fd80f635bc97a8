import {
  bodyStart,
  callees,
  expect,
  findAll,
  inline,
  match,
  matches,
} from "@tidelock/wasm-rewriter";
import { replace, wat, type List, type Module } from "@tidelock/wasm-rewriter";
import { CallInfo, LuaState } from "../src/layout.js";
import { field, local, type Interpreter } from "./interpreter.js";
import type { FunctionsOf } from "./symbols.js";

import { declarations, typesOf } from "./signatures.js";
const X = process.env.X ?? "";

/** The compiler turned Lua's table of jump labels into a table of block numbers, read at each dispatch. */
export function dispatchDirectly(binary: Uint8Array, { dispatch }: Interpreter): string[] {
  const lookup = wat`(i32.sub (i32.load (i32.add (i32.shl ?opcode (i32.const 2)) (i32.const ?table))) (i32.const 2))`;
  const { opcode, table } = match(dispatch.at(-1)!, lookup) ?? {};
  expect(opcode && table, "a dispatch through a table");
  const labels = dispatch.slice(1, -1) as string[];
  const numbers = new Int32Array(initialMemory(binary), Number(table), labels.length);
  const byOpcode = Array.from(numbers, (number) => labels.at(number - 2)!);
  expect(new Set(byOpcode).size === labels.length, "a block for each opcode");
  replace(dispatch, ["br_table", ...byOpcode, byOpcode.at(-1)!, opcode]);
  return byOpcode;
}

function initialMemory(binary: Uint8Array): ArrayBuffer {
  const anyFunction = new Proxy({}, { get: () => () => 0 });
  const imports = new Proxy({}, { get: () => anyFunction });
  const { exports } = new WebAssembly.Instance(
    new WebAssembly.Module(binary as BufferSource),
    imports,
  );
  return (exports.memory as WebAssembly.Memory).buffer;
}

/** A switch on a value's tag with two or three cases is faster as comparisons than as a jump table. */
export function flattenSmallSwitches(module: Module): void {
  for (const func of module.all("func")) {
    const tables = findAll(
      func,
      (node) => node[0] === "br_table" && typeof node.at(-2) === "string",
    );
    for (const table of tables) {
      const otherwise = table.at(-2)!;
      const cases = [...table.slice(1, -2).entries()].filter(([, label]) => label !== otherwise);
      if (cases.length > 3) continue;
      const tests = cases.map(
        ([value, label]) => wat`(br_if ${label} (i32.eq (local.get $case) (i32.const ${value})))`,
      );
      replace(table, ["block", ["local.set", "$case", table.at(-1)!], ...tests, ["br", otherwise]]);
    }
    if (tables.length > 0) func.splice(bodyStart(func), 0, wat`(local $case i32)`);
  }
}

/**
 * Every instruction ends by testing a flag that means "the stack has moved" or "a debug hook is
 * set". Without hooks the flag never outlasts its instruction, and most of the tests fold away.
 */
export function dropHookChecks({ func, loops }: Interpreter): void {
  const { L, callInfo } = local;
  const clear = wat`
    (block (result i32)
      (i32.store ${field(CallInfo.trap)} ${callInfo} (i32.load ${field(LuaState.hookMask)} ${L}))
      (i32.const 0))`;
  const traces = matches(func, wat`(call $luaG_traceexec ${L} (local.get _))`);
  for (const call of traces) replace(call, structuredClone(clear));
  expect(!callees(func).has("$luaG_traceexec"), "no other call of luaG_traceexec");
  loops.at(-1)!.splice(2, 0, wat`(local.set $4 (i32.const 0))`);
}

/** Sends the stock code's copies to `$copy_bytes`. */
export function speedUpSmallCopies(module: Module): void {
  const isCopy = (node: List): boolean => node[0] === "memory.copy";
  for (const func of module.all("func").filter((candidate) => candidate[1] !== "$copy_bytes")) {
    for (const copy of findAll(func, isCopy)) copy.splice(0, 1, "call", "$copy_bytes");
  }
}

/** Callees first, so that what is inlined has had its own calls inlined. */
export function inlineHotCalls(module: Module, functionsOf: FunctionsOf): void {
  const inlineInto = (callers: readonly List[], names: string): void => {
    for (const callee of names.split(" ").map((name) => module.func(`$${name}`))) {
      for (const caller of callers)
        if (callees(caller).has(callee[1] as string)) inline(caller, callee);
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

export function fuelInLocal(module: Module, { func }: Interpreter): void {
  if (!X.includes("l") && !X.includes("w")) return;
  const through = X.includes("w");
  for (const n of matches(func, wat`(global.get $fuel)`)) replace(n, wat`(local.get $fuel)`);
  for (const n of matches(func, wat`(global.set $fuel _)`))
    replace(
      n,
      through
        ? ["global.set", "$fuel", ["local.tee", "$fuel", n[2]!]]
        : ["local.set", "$fuel", n[2]!],
    );
  const store = through ? ["nop"] : wat`(global.set $fuel (local.get $fuel))`;
  const load = wat`(local.set $fuel (global.get $fuel))`;
  for (const c of findAll(func, (n) => n[0] === "call" || n[0] === "call_indirect")) {
    const type = typesOf(
      module,
      c[0] === "call" ? declarations(module).get(c[1] as string)! : c,
    ).result;
    replace(
      c,
      type
        ? [
            "block",
            ["result", type],
            store,
            ["local.set", "$h" + type, [...c]],
            load,
            ["local.get", "$h" + type],
          ]
        : ["block", store, [...c], load],
    );
  }
  for (const c of findAll(func, (n) => n[0] === "return")) replace(c, ["block", store, [...c]]);
  func.splice(
    bodyStart(func),
    0,
    wat`(local $fuel i32)`,
    wat`(local $hi32 i32)`,
    wat`(local $hi64 i64)`,
    wat`(local $hf64 f64)`,
    load,
  );
}
