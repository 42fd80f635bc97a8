import { matches, only, replace, wat, wats } from "@tidelock/wasm-rewriter";
import type { List, Module } from "@tidelock/wasm-rewriter";
import { Refusal } from "../src/layout.js";
import { exception, wrap } from "./edit.js";

/** The heap's size, in the `JSMallocState` that every allocator function is given. */
const used = wat`(i32.load offset=4 (local.get $state))`;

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

    (func $refuse_memory (result i32)
      (call $host.refuse (i32.const ${Refusal.memory}))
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
      (if (call $is_too_much (local.get $size) ${used}) (then (return (call $refuse_memory))))
      (if (i32.eqz (local.tee $block (call $malloc (local.get $size))))
        (then (return (call $refuse_memory))))
      (call $account (local.get $state) (i32.add ${used} (call $block_bytes (local.get $block))))
      (local.get $block))

    (func $js_def_free (param $state i32) (param $block i32)
      (if (i32.eqz (local.get $block)) (then (return)))
      (i32.store offset=4 (local.get $state)
        (i32.sub ${used} (call $block_bytes (local.get $block))))
      (call $free (local.get $block)))

    (func $js_def_realloc (param $state i32) (param $block i32) (param $size i32) (result i32)
      (local $others i32)
      (if (i32.eqz (local.get $size))
        (then (call $js_def_free (local.get $state) (local.get $block)) (return (i32.const 0))))
      (if (i32.eqz (local.get $block))
        (then (return (call $js_def_malloc (local.get $state) (local.get $size)))))
      (local.set $others (i32.sub ${used} (call $block_bytes (local.get $block))))
      (if (i32.ge_u (local.get $size) (call $block_bytes (local.get $block)))
        (then
          (if (call $is_too_much (local.get $size) (local.get $others))
            (then (return (call $refuse_memory))))))
      (if (i32.eqz (local.tee $block (call $realloc (local.get $block) (local.get $size))))
        (then (return (call $refuse_memory))))
      (call $account (local.get $state)
        (i32.add (local.get $others) (call $block_bytes (local.get $block))))
      (local.get $block))`);
}

/** Fields of a `StringBuffer`. */
const bufferLength = wat`(i32.load offset=8 (local.get 0))`;
const bufferIsWide = wat`(i32.load offset=16 (local.get 0))`;

/** Strings are made whole, in a growing buffer, or as a rope of two others. Each is capped. */
export function capStrings(module: Module): void {
  module.add(wats`
    ;; Gives 1, with the stop thrown, for a string that is too long.
    (func $refuse_string (param $length i32) (param $is_wide i32) (result i32)
      (if (i32.le_u (local.get $length) (i32.shr_u (global.get $string_cap) (local.get $is_wide)))
        (then (return (i32.const 0))))
      (call $host.refuse (i32.const ${Refusal.string}))
      (call $throw_stop)
      (i32.const 1))`);

  wrap(
    module,
    wat`
      (func $js_alloc_string (param i32 i32 i32) (result i32)
        (if (call $refuse_string (local.get 1) (local.get 2)) (then (return (i32.const 0))))
        (call $js_alloc_string.inner (local.get 0) (local.get 1) (local.get 2)))`,
  );
  // Its scratch copy, of up to three bytes a character, is no string of the script's.
  for (const call of matches(module.func("$JS_ToCStringLen2"), wat`(call $js_alloc_string ...)`)) {
    call[1] = "$js_alloc_string.inner";
  }

  wrap(
    module,
    wat`
      (func $string_buffer_end (param i32) (result i64)
        (if (call $refuse_string ${bufferLength} ${bufferIsWide})
          (then (call $string_buffer_set_error (local.get 0)) (return ${exception})))
        (call $string_buffer_end.inner (local.get 0)))`,
  );

  // QuickJS's own checks, against 2^30 characters, now use the cap.
  const recheck = (name: string, raiser: string, isWide: List): void => {
    const pattern = wat`(if (_ ?length (i32.const 1073741824)) (then (call ${raiser} ...) _))`;
    const check = only(matches(module.func(name), pattern), `length check in ${name}`);
    const [, [, length], [, , leave]] = check as [string, List, List];
    replace(check, wat`(if (call $refuse_string ${length!} ${isWide}) (then ${leave!}))`);
  };
  const ropeIsWide = wat`(i32.or (local.get $7) (local.get $8))`;
  recheck("$js_new_string_rope", "$JS_ThrowInternalError", ropeIsWide);
  recheck("$string_buffer_realloc", "$JS_ThrowInternalError", bufferIsWide);
  recheck("$js_string_pad", "$JS_ThrowRangeError", wat`(i32.const 0)`);

  const fits = wat`(br_if _ (i64.le_u (i64.mul _ _) (i64.const 1073741823)))`;
  const check = only(matches(module.func("$js_string_repeat"), fits), "length check in repeat");
  const refuse = wat`(drop (call $refuse_string (i32.const 1073741824) (i32.const 0)))`;
  replace(check, wat`(block ${check} ${refuse})`);
}
