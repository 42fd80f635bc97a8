import { callees, expect, findAll, wat } from "@tidelock/wasm-rewriter";
import type { List, Module } from "@tidelock/wasm-rewriter";
import { callWrapper, typesOf } from "./calls.js";
import type { FunctionsOf } from "./symbols.js";

/** Where a throw starts: Lua's own, and the imports that call back into the VM. */
const sources = ["$luaD_throw", "$host.call", "$host.answer"];
const catcher = "$luaD_rawrunprotected";

const isIndirect = (node: List): boolean => node[0] === "call_indirect";

/**
 * Replaces longjmp, which costs a JavaScript exception. A throw sets `$thrown`, and every function
 * that could be on its way returns as soon as it sees that, up to the nearest protected call.
 */
export function unwindByReturning(module: Module, functionsOf: FunctionsOf): void {
  // The C library calls only its own functions through pointers, and never throws.
  const library = new Set(functionsOf("libc"));
  const candidates = module.all("func").filter((f) => !library.has(f) && f[1] !== catcher);
  const throwing = withCallers(candidates);
  for (const name of ["$reallocate", "$release", "$work_spent"]) {
    expect(!throwing.has(name), `no throw inside ${name}`);
  }

  const wrapCalls = callWrapper(module);
  const mayThrow = (call: List): boolean => isIndirect(call) || throwing.has(call[1] as string);
  for (const func of candidates) {
    const { result } = typesOf(module, func);
    const leave = result ? wat`(return (${`${result}.const`} 0))` : wat`(return)`;
    wrapCalls(func, mayThrow, { after: wat`(if (global.get $thrown) (then ${leave}))` });
  }
}

/** The sources, the functions that call through pointers, and all that lead to either. */
function withCallers(functions: readonly List[]): Set<string> {
  const throwing = new Set(sources);
  const calls = new Map(functions.map((func) => [func[1] as string, callees(func)]));
  for (const func of functions) {
    if (findAll(func, isIndirect).length > 0) throwing.add(func[1] as string);
  }
  // A Set's iterator also visits what is added on the way.
  for (const callee of throwing) {
    for (const [caller, called] of calls) if (called.has(callee)) throwing.add(caller);
  }
  return throwing;
}
