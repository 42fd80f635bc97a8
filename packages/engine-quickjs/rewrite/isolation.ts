import { wat, wats, type List, type Module } from "@tidelock/wasm-rewriter";
import { INITIAL_PAGES, MAX_PAGES } from "../src/layout.js";

const TM_BYTES = 44;

/** What becomes of Emscripten's imports. Any other one traps: nothing should reach it. */
const stubs: Record<string, List> = {
  // emscripten_resize_heap
  k: wat`(call $host.grow (local.get 0))`,
  // localtime and tzset: scripts live in UTC.
  m: wat`(memory.fill (local.get 1) (i32.const 0) (i32.const ${TM_BYTES}))`,
  n: wat`(nop)`,
  // emscripten_date_now
  p: wat`(f64.const 0)`,
};

/** Cuts the VM off from files, the clock and the process, and gives it the engine's imports. */
export function isolate(module: Module): void {
  for (const [, , quotedName, declared] of module.all("import")) {
    if (declared![0] !== "func") continue;
    const body = stubs[JSON.parse(quotedName as string) as string] ?? wat`(unreachable)`;
    module.add([[...(declared as List), body]]);
  }
  const memory = module.imported("a");
  module.fields = module.fields.filter(([kind]) => kind !== "import" && kind !== "export");
  module.add(wats`
    (memory ${memory} (export "memory") ${INITIAL_PAGES} ${MAX_PAGES})
    (import "host" "grow" (func $host.grow (param i32) (result i32)))
    (import "host" "checkpoint" (func $host.checkpoint))
    (import "host" "tick" (func $host.tick))
    (import "host" "refuse" (func $host.refuse (param i32)))
    (import "host" "unwinding" (func $host.unwinding))
    (import "host" "rejection" (func $host.rejection (param i32 i32)))
    (import "host" "call" (func $host.call (param i32 i32 i32)))`);
}
