import { expect, findAll, match, matches, only, replace, wat } from "@tidelock/wasm-rewriter";
import type { List, Module } from "@tidelock/wasm-rewriter";
import { signatureOf } from "./calls.js";
import type { FunctionsOf } from "./symbols.js";

/** Makes `caller`'s one call of `from` go to `to`. */
function redirect(module: Module, caller: string, from: string, to: string): void {
  only(matches(module.func(caller), wat`(call ${from} ...)`), `${from} in ${caller}`)[1] = to;
}

/** Sends single calls to the functions in `wat/` that stand in for them. */
export function redirectCalls(module: Module): void {
  redirect(module, "$auxresume", "$lua_resume", "$resume_coroutine");
  redirect(module, "$str_rep", "$luaL_error", "$refuse_repetition");
  redirect(module, "$luaV_finishset", "$luaH_finishset", "$finishset_anchored");

  const readsSize = matches(module.func("$claim_more_memory"), wat`(memory.size)`);
  replace(only(readsSize, "read of the memory's size"), wat`(call $pages)`);

  const sizesNewTable = wat`(call $luaH_resize _ _ _ (select ...))`;
  only(matches(module.func("$luaV_execute"), sizesNewTable), "sizing in OP_NEWTABLE")[1] =
    "$presize";
}

/** Lua allocates through a function pointer. Calling our allocator directly lets it be inlined. */
export function connectAllocator(module: Module, functionsOf: FunctionsOf): void {
  const signature = signatureOf(module, module.func("$l_alloc"));
  const library = new Set(functionsOf("libc"));
  let sites = 0;
  for (const func of module.all("func").filter((candidate) => !library.has(candidate))) {
    // Innermost first, since the operands of one call may hold another.
    for (const call of findAll(func, (node) => node[0] === "call_indirect").reverse()) {
      // The writer of `lua_dump` has the same signature, and is the only other that does.
      if (signatureOf(module, call) !== signature || isDumper(func)) continue;
      const [userData, block, oldSize, size, pointer] = call.slice(-5) as [List, ...List[]];
      expect(findAll(pointer!, (node) => node[0] === "local.tee").length === 0, "a plain pointer");
      const direct = match(size!, wat`(i32.const 0)`)
        ? wat`(block (result i32) (call $release ${block!} ${oldSize!}) (i32.const 0))`
        : match(block!, wat`(i32.const 0)`)
          ? wat`(block (result i32) (drop ${oldSize!}) (call $allocate ${size!}))`
          : [
              "call",
              func[1] === "$prepbuffsize" ? "$resize_buffer" : "$reallocate",
              block!,
              oldSize!,
              size!,
            ];
      replace(call, wat`(block (result i32) (drop ${userData}) ${direct})`);
      sites++;
    }
  }
  expect(sites === 40, `40 calls of the allocator, not ${sites}`);
}

function isDumper(func: List): boolean {
  return ["$lua_dump", "$dumpFunction", "$dumpString"].includes(func[1] as string);
}
