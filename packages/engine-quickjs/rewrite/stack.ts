import { callees, wat, wats } from "@tidelock/wasm-rewriter";
import type { List, Module } from "@tidelock/wasm-rewriter";
import { JSRuntime } from "../src/layout.js";
import { atEntry, exception, runtime, surround } from "./edit.js";

/** About half of what a call takes of the host's stack, as with the interpreter's own frames. */
const FRAME_BYTES = 96;

/** Recursion through a table, which the direct calls do not show. */
const dispatchers = [
  "$JS_EvalInternal",
  "$JS_GetPropertyInternal",
  "$JS_IteratorNext2",
  "$js_call_bound_function",
  "$js_call_c_function",
];

/**
 * QuickJS checks its own stack, in linear memory, but a WebAssembly call takes mostly the host's,
 * and running out of that would cost the state. So every recursive call takes some of QuickJS's.
 */
export function boundRecursion(module: Module): void {
  // A chain of iterator helpers recurses with no check at all.
  const limit = wat`(i32.load offset=${JSRuntime.stackLimit} ${runtime})`;
  atEntry(
    module,
    "$JS_IteratorNext2",
    wat`
      (if (i32.lt_u (global.get $stack_pointer) ${limit})
        (then
          (call $JS_ThrowStackOverflow (local.get $0))
          (i32.store (local.get $5) (i32.const 0))
          (return ${exception})))`,
  );

  const graph = new Map(module.all("func").map((func) => [func[1] as string, callees(func)]));
  const reachable = (name: string): Set<string> => {
    const found = new Set(graph.get(name));
    for (const next of found) graph.get(next)?.forEach((callee) => found.add(callee));
    return found;
  };
  // What the interpreter reaches directly comes back to it, or to a dispatcher.
  const underInterpreter = reachable("$JS_CallInternal");
  for (const [name, called] of graph) {
    const isRecursive = !underInterpreter.has(name) && reachable(name).has(name);
    const callsScript = called.has("$JS_CallInternal") || called.has("$get_proxy_method");
    if (name === "$JS_CallInternal" || name.startsWith("$export.")) continue;
    if (isRecursive || callsScript || dispatchers.includes(name)) addToFrame(module, name);
  }
}

function addToFrame(module: Module, name: string): void {
  // An iterator helper's own frame, which is large, comes on top.
  const bytes = name === "$JS_IteratorNext2" ? 2 * FRAME_BYTES : FRAME_BYTES;
  const move = (operator: string): List =>
    wats`(global.set $stack_pointer (${operator} (global.get $stack_pointer) (i32.const ${bytes})))`;
  surround(module, name, move("i32.sub"), move("i32.add"));
}
