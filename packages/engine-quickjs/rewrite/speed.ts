// The published build is optimised for size. These changes win back what the limits cost.
import { callees, inline, matches, wat, wats } from "@tidelock/wasm-rewriter";
import type { List, Module } from "@tidelock/wasm-rewriter";

/** V8 leaves WebAssembly for every `memory.copy`, and most of QuickJS's are a few bytes long. */
export function shortenCopies(module: Module): void {
  for (const copy of matches(module.fields, wat`(memory.copy ...)`))
    copy.splice(0, 1, "call", "$copy");

  // The first and the last `bytes` cover any size from that to twice as much.
  const ends = (bytes: number, load: string, store: string): List => {
    const last = (start: string): List =>
      wat`(i32.sub (i32.add (local.get ${start}) (local.get $size)) (i32.const ${bytes}))`;
    return wat`
      (if (i32.ge_u (local.get $size) (i32.const ${bytes}))
        (then
          (local.set $tail (${load} ${last("$from")}))
          (${store} (local.get $to) (${load} (local.get $from)))
          (${store} ${last("$to")} (local.get $tail))
          (return)))`;
  };
  module.add(wats`
    (func $copy (param $to i32) (param $from i32) (param $size i32)
      (local $tail i64)
      (if (i32.gt_u (local.get $size) (i32.const 16))
        (then (memory.copy (local.get $to) (local.get $from) (local.get $size)) (return)))
      ${ends(8, "i64.load", "i64.store")}
      ${ends(4, "i64.load32_u", "i64.store32")}
      ${ends(2, "i64.load16_u", "i64.store16")}
      ${ends(1, "i64.load8_u", "i64.store8")})`);
}

/** Inlined wherever they are called, in this order. */
const tiny = [
  "$block_bytes",
  "$is_too_much",
  "$account",
  "$take_block",
  "$return_block",
  "$js_poll_interrupts",
  "$lre_poll_timeout",
  "$compare",
  "$js_alloc_string_rt",
];

export function inlineHotCalls(module: Module): void {
  for (const name of tiny) {
    const callers = module.all("func").filter((func) => callees(func).has(name));
    for (const caller of callers) inline(caller, module.func(name));
  }
  inline(module.func("$JS_CallInternal"), module.func("$JS_FreeValue"));
}
