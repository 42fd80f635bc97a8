import { bodyStart, resultType, type Module } from "./module.js";
import { findAll, replace, wat, wats, type List } from "./tree.js";

/** Bulk copies and fills are charged one unit of work for each 2^4 bytes. */
const BYTES_PER_WORK_LOG2 = 4;

/** Takes `amount` off the global `$work` and runs `whenSpent` once none is left. */
export function chargeWork(whenSpent: List, amount: List = wat`(i32.const 1)`): List {
  return wat`
    (block
      (global.set $work (i32.sub (global.get $work) ${amount}))
      (if (i32.lt_s (global.get $work) (i32.const 0)) (then ${whenSpent})))`;
}

/**
 * Runs `charge` each time a loop of the function goes round again, but for the loops in `except`.
 * A first pass is free, which keeps the many loops that rarely repeat at full speed.
 */
export function meterLoops(func: List, charge: List, except: readonly List[] = []): void {
  for (const loop of findAll(func, (node) => node[0] === "loop" && !except.includes(node))) {
    const label = loop[1];
    if (typeof label !== "string") continue;
    const type = resultType(loop);
    const result = type ? [["result", type]] : [];
    const body = loop.slice(2).filter((part) => part[0] !== "result" && part[0] !== "type");
    const [again, done] = [`${label}.again`, `${label}.done`];
    const pass = ["block", ...result, ...body];
    // Branches that went back to the loop's head now leave a block and meet the charge.
    const once = ["block", label, ...(type ? [["br", done, pass]] : [pass, ["br", done]])];
    const metered = ["loop", again, ...result, once, structuredClone(charge), ["br", again]];
    replace(loop, ["block", done, ...result, metered]);
  }
}

/** Puts `charge` at a function's entry, for recursion that has no loop. */
export function meterEntry(func: List, charge: List): void {
  func.splice(bodyStart(func), 0, structuredClone(charge));
}

/** Charges every `memory.copy` and `memory.fill` by its size. `whenSpent` must not unwind. */
export function meterBulkMemory(module: Module, whenSpent: List): void {
  const isBulk = (node: List): boolean => node[0] === "memory.copy" || node[0] === "memory.fill";
  for (const operation of findAll(module.fields, isBulk)) {
    const size = operation.at(-1) as List;
    replace(size, wat`(call $charge_bytes ${size})`);
  }
  const amount = wat`(i32.shr_u (local.get $size) (i32.const ${BYTES_PER_WORK_LOG2}))`;
  module.add(wats`
    (func $charge_bytes (param $size i32) (result i32)
      ${chargeWork(whenSpent, amount)}
      (local.get $size))`);
}
