import { wat, wats, type List, type Module } from "@tidelock/wasm-rewriter";
import { JSObject, JSRuntime, JSStackFrame, MAX_FRAMES } from "../src/layout.js";
import { Slot, Tag } from "../src/layout.js";
import { atEntry, boxed, context, runtime } from "./edit.js";

const OP_THROW = 48;
const OP_GOSUB = 108;
const GOSUB_BYTES = 5;
const BACKTRACE_BARRIER = 8;

/** Keeps the place of a stop, and of a thrown value that has no `stack` to say it. */
export function trackErrors(module: Module): void {
  const opcodeBefore = (bytes: number): List =>
    wat`(i32.load8_u (i32.sub (local.get $pc) (i32.const ${bytes})))`;
  module.add(wats`
    (func $on_exception (param $frame i32) (param $pc i32)
      (local $thrown i64) (local $bytecode i32)
      (i32.store offset=${JSStackFrame.pc} (local.get $frame) (local.get $pc))
      (if (global.get $stopping)
        (then (call $host.unwinding) (call $throw_stop) (return)))
      (if (i32.ne ${opcodeBefore(1)} (i32.const ${OP_THROW})) (then (return)))
      (local.set $thrown (i64.load offset=${JSRuntime.exception} ${runtime}))
      ;; The end of a finally block only passes a value on.
      (if (i32.and
            (i32.eq ${opcodeBefore(1 + GOSUB_BYTES)} (i32.const ${OP_GOSUB}))
            (i64.eq (local.get $thrown) (i64.load (i32.const ${Slot.thrown}))))
        (then (return)))
      (local.set $bytecode
        (i32.load offset=${JSObject.data} (i32.load offset=${JSStackFrame.callee} (local.get $frame))))
      (i32.store (local.get $bytecode) (i32.add (i32.load (local.get $bytecode)) (i32.const 1)))
      (call $JS_FreeValue ${context} (i64.load (i32.const ${Slot.thrownBy})))
      (i64.store (i32.const ${Slot.thrownBy}) ${boxed(Tag.bytecode, wat`(local.get $bytecode)`)})
      (i32.store (i32.const ${Slot.thrownAt}) (local.get $pc))
      (i64.store (i32.const ${Slot.thrown}) (local.get $thrown)))`);

  // QuickJS gives a loop or a declaration the line of whatever came before it.
  const token = wat`(i32.load offset=12 (local.get $0))`;
  atEntry(
    module,
    "$js_parse_statement_or_decl",
    wat`(call $emit_source_pos (local.get $0) ${token})`,
  );

  // An error's `stack` ends one call past what a traceback shows, however deep the script is.
  const mode = wat`(i32.load offset=${JSStackFrame.mode} (local.get $frame))`;
  module.add(wats`
    (func $build_backtrace (param i32 i64 i32 i32 i32 i32)
      (local $frame i32) (local $depth i32) (local $mode i32)
      (local.set $frame (i32.load offset=${JSRuntime.stackFrame} ${runtime}))
      (loop $outward
        (if (i32.and
              (i32.ne (local.get $frame) (i32.const 0))
              (i32.le_u (local.get $depth) (i32.const ${MAX_FRAMES + 1})))
          (then
            (local.set $frame (i32.load offset=${JSStackFrame.previous} (local.get $frame)))
            (local.set $depth (i32.add (local.get $depth) (i32.const 1)))
            (br $outward))))
      (if (local.get $frame)
        (then
          (i32.store offset=${JSStackFrame.mode} (local.get $frame)
            (i32.or (local.tee $mode ${mode}) (i32.const ${BACKTRACE_BARRIER})))))
      (call $stock.build_backtrace
        (local.get 0) (local.get 1) (local.get 2) (local.get 3) (local.get 4) (local.get 5))
      (if (local.get $frame)
        (then (i32.store offset=${JSStackFrame.mode} (local.get $frame) (local.get $mode)))))`);
}
