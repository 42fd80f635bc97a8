import { chargeWork, findAll, matches, meterBulkMemory, meterEntry } from "@tidelock/wasm-rewriter";
import { meterLoops, only, replace, wat, wats } from "@tidelock/wasm-rewriter";
import type { List, Module } from "@tidelock/wasm-rewriter";
import { JSStackFrame } from "../src/layout.js";

/** Locals of `JS_CallInternal`. At dispatch, `pc` is already past the opcode. */
const frame = wat`(local.get $25)`;
const pc = wat`(local.get $21)`;

const OPCODES_AT_LEAST = 240;

/** Loops that read the clock do so after this many rounds, which is well under a millisecond. */
const WORK_PER_TICK = 30_000;

/** These can call each other without end and without a loop or an instruction. */
const looplessRecursion = ["$get_proxy_method", "$js_call_bound_function", "$js_call_c_function"];

/** Counts bytecode instructions as fuel, and all other repetition as work. */
export function meter(module: Module): void {
  const interpreter = module.func("$JS_CallInternal");
  const dispatchLoops = meterDispatch(interpreter);
  const charge = chargeWork(wat`(call $tick)`);
  for (const func of module.all("func")) meterLoops(func, charge, dispatchLoops);
  for (const name of looplessRecursion) meterEntry(module.func(name), charge);
  meterBulkMemory(module, wat`(call $tick)`);
  module.add(wats`
    (global $work (mut i32) (i32.const ${WORK_PER_TICK}))
    (global $fuel (mut i32) (i32.const 0))
    (global $reserve (mut i32) (i32.const 0))

    (func $tick
      (global.set $work (i32.const ${WORK_PER_TICK}))
      (call $host.tick))

    ;; Brings the next checkpoint forward to the next instruction, and loses no fuel.
    (func $interrupt
      (global.set $reserve (i32.add (global.get $reserve) (global.get $fuel)))
      (global.set $fuel (i32.const 0)))

    (func (export "fuel") (result i32)
      (i32.add (global.get $fuel) (global.get $reserve)))

    (func (export "refuel") (param $amount i32)
      (global.set $fuel (local.get $amount))
      (global.set $reserve (i32.const 0)))

    ;; Gives 1, with the stop thrown, if no more instructions may run.
    (func $checkpoint (param $frame i32) (param $pc i32) (result i32)
      (i32.store offset=${JSStackFrame.pc} (local.get $frame) (local.get $pc))
      (if (i32.eqz (global.get $stopping)) (then (call $host.checkpoint)))
      (if (global.get $stopping) (then (call $throw_stop)))
      (global.get $stopping))`);
}

/** Gives the loops that fuel now covers. */
function meterDispatch(interpreter: List): List[] {
  const isDispatch = (node: List): boolean =>
    node[0] === "br_table" && node.length > OPCODES_AT_LEAST;
  const dispatch = only(findAll(interpreter, isDispatch), "dispatch table");
  const encloses = (node: List): boolean => findAll(node, isDispatch).length > 0;
  const loops = findAll(interpreter, (node) => node[0] === "loop" && encloses(node));

  const raise = hookExceptions(interpreter, loops[0]![1] as string);
  dispatch[dispatch.length - 1] = wat`
    (block (result i32)
      (if (i32.eqz (global.get $fuel))
        (then (br_if ${raise} (call $checkpoint ${frame} ${pc}))))
      (global.set $fuel (i32.sub (global.get $fuel) (i32.const 1)))
      ${dispatch.at(-1)!})`;

  // QuickJS polls on every jump, which fuel makes needless.
  for (const poll of matches(loops.at(-1)!, wat`(call $js_poll_interrupts _)`)) {
    replace(poll, wat`(i32.const 0)`);
  }
  return loops;
}

/** Calls `$on_exception` at the interpreter's `exception:` label, and gives that label. */
function hookExceptions(interpreter: List, restart: string): string {
  const pattern = wat`(block _ (block ?label ...) (local.set $6 (i32.const 1)) (br ${restart}))`;
  const exit = only(matches(interpreter, pattern), "exception label");
  exit.splice(3, 0, wat`(call $on_exception ${frame} ${pc})`);
  return (exit[2] as List)[1] as string;
}
