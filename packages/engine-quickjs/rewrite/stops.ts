import { expect, matches, wat, wats } from "@tidelock/wasm-rewriter";
import type { List, Module } from "@tidelock/wasm-rewriter";
import { JSRuntime, Tag } from "../src/layout.js";
import { atEntry, exception, context, runtime, tagged } from "./edit.js";

const REGEXP_TIMEOUT = -2;
const SORT_COMPARISONS = 11;

/**
 * Once `$stopping` is set, no instruction runs, and built-ins fail wherever QuickJS already
 * expects failure. So the VM unwinds by its own paths and stays whole.
 */
export function addStops(module: Module): void {
  module.add(wats`
    (global $stopping (mut i32) (i32.const 0))

    ;; The stack limit makes calls, proxies, JSON and the parsers fail too.
    (func (export "stop")
      (global.set $stopping (i32.const 1))
      (i32.store offset=${JSRuntime.stackLimit} ${runtime} (i32.const -1))
      (call $interrupt))

    (func (export "resume") (param $stack_limit i32)
      (global.set $stopping (i32.const 0))
      (i32.store offset=${JSRuntime.stackLimit} ${runtime} (local.get $stack_limit)))

    (func $throw_stop
      (call $JS_Throw ${context} ${tagged(Tag.null)})
      (i32.store8 offset=${JSRuntime.uncatchable} ${runtime} (i32.const 1)))

    (func $JS_ThrowInterrupted (param i32) (call $throw_stop))
    (func $JS_ThrowOutOfMemory (param i32) (call $throw_stop))

    (func $js_poll_interrupts (param $context i32) (result i32)
      ${whenStopping(wats`(call $throw_stop) (return (i32.const -1))`)}
      (i32.const 0))

    (func $lre_poll_timeout (param $match i32) (result i32)
      (select (i32.const ${REGEXP_TIMEOUT}) (i32.const 0) (global.get $stopping)))`);

  const failWith = (value: List): List => wats`(call $throw_stop) (return ${value})`;
  const freeKey = wat`(call $JS_FreeValue (local.get $0) (local.get $2))`;
  atEntry(module, "$JS_HasProperty", whenStopping(failWith(wat`(i32.const -1)`)));
  atEntry(module, "$JS_GetPropertyInternal", whenStopping(failWith(exception)));
  atEntry(module, "$JS_GetPropertyValue", whenStopping([freeKey, ...failWith(exception)]));

  // Searches and sorts cannot fail, but end quickly if everything is equal. No script sees that.
  atEntry(module, "$string_cmp", whenStopping(wats`(return (i32.const 0))`));
  const compare = wat`(call_indirect _ _ _ (local.get $4) (local.get $3))`;
  const comparisons = matches(module.func("$rqsort"), compare);
  expect(comparisons.length === SORT_COMPARISONS, "the comparisons of rqsort");
  for (const comparison of comparisons) comparison.splice(0, 2, "call", "$compare");
  module.add(wats`
    (func $compare (param $a i32) (param $b i32) (param $data i32) (param $order i32) (result i32)
      ${whenStopping(wats`(return (i32.const 0))`)}
      (call_indirect (param i32 i32 i32) (result i32)
        (local.get $a) (local.get $b) (local.get $data) (local.get $order)))`);
}

function whenStopping(code: List): List {
  return ["if", wat`(global.get $stopping)`, ["then", ...code]];
}
