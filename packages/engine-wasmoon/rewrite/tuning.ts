import { bodyStart, callees, expect, findAll, match, matches } from "@tidelock/wasm-rewriter";
import { replace, wat, type List, type Module } from "@tidelock/wasm-rewriter";
import { CallInfo, LuaState } from "../src/layout.js";
import { callWrapper } from "./calls.js";
import { field, local, type Interpreter } from "./interpreter.js";

/**
 * The compiler turned Lua's table of jump labels into a table of block numbers, which each dispatch
 * reads. This jumps by the opcode itself, and gives each opcode's label.
 */
export function dispatchDirectly(binary: Uint8Array, { dispatch }: Interpreter): string[] {
  const lookup = wat`
    (i32.sub (i32.load (i32.add (i32.shl ?opcode (i32.const 2)) (i32.const ?table))) (i32.const 2))`;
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

/** A switch with up to three cases is faster as comparisons than as a jump table. */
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

/** Keeps the fuel in a local of the interpreter, and in its global only while other code runs. */
export function holdFuelInLocal(module: Module, { func }: Interpreter): void {
  const usesFuel = (node: List): boolean =>
    `${node[0]}`.startsWith("global.") && node[1] === "$fuel";
  for (const use of findAll(func, usesFuel)) use[0] = `${use[0]}`.replace("global", "local");
  const store = wat`(global.set $fuel (local.get $fuel))`;
  const load = wat`(local.set $fuel (global.get $fuel))`;
  callWrapper(module)(func, () => true, { before: store, after: load });
  for (const exit of matches(func, wat`(return _)`)) replace(exit, wat`(block ${store} ${exit})`);
  func.splice(bodyStart(func), 0, wat`(local $fuel i32)`, load);
}
