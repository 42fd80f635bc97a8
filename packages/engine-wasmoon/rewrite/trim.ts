import { matches, only, replace, wat } from "@tidelock/wasm-rewriter";
import type { List, Module } from "@tidelock/wasm-rewriter";
import { Memory } from "../src/layout.js";
import { typesOf } from "./calls.js";
import type { FunctionsOf } from "./symbols.js";

/** Replaces functions with traps, so that the optimiser can drop all that only they used. */
function disable(module: Module, functions: readonly List[]): void {
  for (const func of functions) {
    const { params, result } = typesOf(module, func);
    module.add([
      [
        "func",
        func[1]!,
        ["param", ...params],
        ["result", ...(result ? [result] : [])],
        ["unreachable"],
      ],
    ]);
  }
}

/** Leaves no file, clock or process import, and exports nothing but what `wat/` does. */
export function removeSystemAccess(module: Module, functionsOf: FunctionsOf): void {
  const imports = module.all("import").filter((entry) => entry[1] !== '"host"');
  const unused = ["$luaB_dofile", "$luaB_loadfile", "$db_debug", "$l_alloc"];
  disable(module, [
    ...imports.map((entry) => entry[3] as List),
    ...functionsOf("iolib", "oslib", "loadlib"),
    ...unused.map((name) => module.func(name)),
  ]);
  module.fields = module.fields.filter((entry) => entry[0] !== "export" || entry[1] === '"memory"');
  const memory = only(module.all("memory"), "memory");
  replace(memory, wat`(memory ${memory[1]!} ${Memory.initialPages} ${Memory.maxPages})`);
}

/** Removes bytecode, which Lua does not verify, and all of `debug` that set-up does not use. */
export function removeUnsafeParts(module: Module, functionsOf: FunctionsOf): void {
  const debug = functionsOf("dblib").filter((func) => func[1] !== "$db_getinfo");
  disable(module, [...debug, module.func("$str_dump"), module.func("$loadFunction")]);

  const readsMode = wat`(call $luaL_optlstring _ (i32.const 3) ...)`;
  const mode = only(matches(module.func("$luaB_load"), readsMode), "read of load's mode");
  replace(mode, wat`(call $text_mode ${mode})`);
}
