import { matches, only, replace, wat, wats } from "@tidelock/wasm-rewriter";
import type { List, Module } from "@tidelock/wasm-rewriter";
import { Refusal } from "../src/layout.js";
import { exception } from "./edit.js";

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
      (if (i32.eqz (call $refuse (i32.const ${Refusal.string}))) (then (return (i32.const 0))))
      (call $throw_stop)
      (i32.const 1))`);

  module.add(wats`
    (func $js_alloc_string (param i32 i32 i32) (result i32)
      (if (call $refuse_string (local.get 1) (local.get 2)) (then (return (i32.const 0))))
      (call $stock.js_alloc_string (local.get 0) (local.get 1) (local.get 2)))`);
  // Its scratch copy, of up to three bytes a character, is no string of the script's.
  for (const call of matches(module.func("$JS_ToCStringLen2"), wat`(call $js_alloc_string ...)`)) {
    call[1] = "$stock.js_alloc_string";
  }

  module.add(wats`
    (func $string_buffer_end (param i32) (result i64)
      (if (call $refuse_string ${bufferLength} ${bufferIsWide})
        (then (call $string_buffer_set_error (local.get 0)) (return ${exception})))
      (call $stock.string_buffer_end (local.get 0)))`);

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
