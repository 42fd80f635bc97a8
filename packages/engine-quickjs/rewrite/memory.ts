import { wat, wats, type Module } from "@tidelock/wasm-rewriter";
import { Refusal, Slot } from "../src/layout.js";
import { atEntry, surround } from "./edit.js";

/** Freed blocks up to this size wait in a list for each size, until all lists hold their most. */
const MAX_SPARE_BLOCK_BYTES = 256;
const MAX_SPARE_BYTES = 128 * 1024;
const spareBytes = wat`(i32.load (i32.const ${Slot.spareBytes}))`;

/** The heap's size, in the `JSMallocState` that every allocator function is given. */
const used = wat`(i32.load offset=4 (local.get $state))`;

const failIfRefused = wat`
  (if (call $refuse (i32.const ${Refusal.memory})) (then (return (i32.const 0))))`;

/**
 * Replaces QuickJS's accounting, which under Emscripten counts 8 bytes for a block of any size.
 * Cycles cannot be collected in the middle of an allocation, so the heap may overdraw `$heap_cap`
 * up to `$heap_ceiling`; the checkpoint at the next instruction collects and decides.
 */
export function capMemory(module: Module): void {
  module.add(wats`
    (global $heap_cap (mut i32) (i32.const -1))
    (global $heap_ceiling (mut i32) (i32.const -1))
    (global $string_cap (mut i32) (i32.const -1))
    (global $peak (mut i32) (i32.const 0))

    (func (export "setCaps") (param i32 i32 i32)
      (global.set $heap_cap (local.get 0))
      (global.set $heap_ceiling (local.get 1))
      (global.set $string_cap (local.get 2)))

    (func (export "swapPeak") (param i32) (result i32)
      (global.get $peak)
      (global.set $peak (local.get 0)))

    ;; From the header that dlmalloc keeps before each block.
    (func $block_bytes (param $block i32) (result i32)
      (i32.and (i32.load (i32.sub (local.get $block) (i32.const 4))) (i32.const -8)))

    ;; Sizes are multiples of 8, so half of one is the offset of its list.
    (func $take_block (param $size i32) (result i32)
      (local $bytes i32) (local $list i32) (local $block i32)
      (local.set $bytes (i32.and (i32.add (local.get $size) (i32.const 11)) (i32.const -8)))
      (if (i32.le_u (local.get $size) (i32.const ${MAX_SPARE_BLOCK_BYTES - 4}))
        (then
          (if (i32.lt_u (local.get $bytes) (i32.const 16)) (then (local.set $bytes (i32.const 16))))
          (local.set $list (i32.shr_u (local.get $bytes) (i32.const 1)))
          (if (local.tee $block (i32.load offset=${Slot.spareLists} (local.get $list)))
            (then
              (i32.store offset=${Slot.spareLists} (local.get $list) (i32.load (local.get $block)))
              (i32.store (i32.const ${Slot.spareBytes}) (i32.sub ${spareBytes} (local.get $bytes)))
              (return (local.get $block))))))
      (call $malloc (local.get $size)))

    (func $return_block (param $block i32)
      (local $bytes i32) (local $list i32)
      (local.set $bytes (call $block_bytes (local.get $block)))
      (if (i32.or
            (i32.gt_u (local.get $bytes) (i32.const ${MAX_SPARE_BLOCK_BYTES}))
            (i32.gt_u ${spareBytes} (i32.const ${MAX_SPARE_BYTES})))
        (then (call $free (local.get $block)) (return)))
      (local.set $list (i32.shr_u (local.get $bytes) (i32.const 1)))
      (i32.store (local.get $block) (i32.load offset=${Slot.spareLists} (local.get $list)))
      (i32.store offset=${Slot.spareLists} (local.get $list) (local.get $block))
      (i32.store (i32.const ${Slot.spareBytes}) (i32.add ${spareBytes} (local.get $bytes))))

    ;; Stops the unit. Gives 1 if the allocation must fail too.
    (func $refuse (param $refusal i32) (result i32)
      (call $host.refuse (local.get $refusal))
      (i32.eqz (global.get $fragile)))

    (func $out_of_memory (result i32)
      (if (i32.eqz (call $refuse (i32.const ${Refusal.memory}))) (then (unreachable)))
      (i32.const 0))

    (func $is_too_much (param $size i32) (param $others i32) (result i32)
      (i32.or
        (i32.gt_u (local.get $size) (global.get $heap_cap))
        (i32.gt_u (i32.add (local.get $others) (local.get $size)) (global.get $heap_ceiling))))

    (func $account (param $state i32) (param $used i32)
      (i32.store offset=4 (local.get $state) (local.get $used))
      (if (i32.gt_u (local.get $used) (global.get $peak))
        (then
          (global.set $peak (local.get $used))
          (if (i32.gt_u (local.get $used) (global.get $heap_cap)) (then (call $interrupt))))))

    (func $js_def_malloc (param $state i32) (param $size i32) (result i32)
      (local $block i32)
      (if (call $is_too_much (local.get $size) ${used}) (then ${failIfRefused}))
      (if (i32.eqz (local.tee $block (call $take_block (local.get $size))))
        (then (return (call $out_of_memory))))
      (call $account (local.get $state) (i32.add ${used} (call $block_bytes (local.get $block))))
      (local.get $block))

    (func $js_def_free (param $state i32) (param $block i32)
      (if (i32.eqz (local.get $block)) (then (return)))
      (i32.store offset=4 (local.get $state)
        (i32.sub ${used} (call $block_bytes (local.get $block))))
      (call $return_block (local.get $block)))

    (func $js_def_realloc (param $state i32) (param $block i32) (param $size i32) (result i32)
      (local $others i32)
      (if (i32.eqz (local.get $size))
        (then (call $js_def_free (local.get $state) (local.get $block)) (return (i32.const 0))))
      (if (i32.eqz (local.get $block))
        (then (return (call $js_def_malloc (local.get $state) (local.get $size)))))
      (local.set $others (i32.sub ${used} (call $block_bytes (local.get $block))))
      (if (i32.ge_u (local.get $size) (call $block_bytes (local.get $block)))
        (then
          (if (call $is_too_much (local.get $size) (local.get $others)) (then ${failIfRefused}))))
      (if (i32.eqz (local.tee $block (call $realloc (local.get $block) (local.get $size))))
        (then (return (call $out_of_memory))))
      (call $account (local.get $state)
        (i32.add (local.get $others) (call $block_bytes (local.get $block))))
      (local.get $block))`);
}

/**
 * Where an allocation fails, QuickJS's compilers corrupt their output, and a built-in that is made
 * on first use is gone for good. So there a refusal only stops the unit, which ends a compiler at
 * its next token, and if the memory itself is full the VM traps.
 */
export function spareFragileCode(module: Module): void {
  module.add(wats`(global $fragile (mut i32) (i32.const 0))`);
  for (const name of ["$__JS_EvalInternal", "$js_compile_regexp", "$JS_AutoInitProperty"]) {
    const before = wats`
      (local $outer i32)
      (local.set $outer (global.get $fragile))
      (global.set $fragile (i32.const 1))`;
    surround(module, name, before, wats`(global.set $fragile (local.get $outer))`);
  }
  // An eval goes straight on to run its code.
  atEntry(module, "$JS_EvalFunctionInternal", wat`(global.set $fragile (i32.const 0))`);
}
