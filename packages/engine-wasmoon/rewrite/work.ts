import { callees, chargeWork, meterBulkMemory, meterEntry } from "@tidelock/wasm-rewriter";
import { meterLoops, wat, type List, type Module } from "@tidelock/wasm-rewriter";
import type { FunctionsOf } from "./symbols.js";

/** These are the meter itself, or go round only as often as something that is metered. */
const unmetered = ["$luaV_execute", "$refill"];

/** Charges all work that is not an instruction, so that the clock is read wherever time is spent. */
export function meterWork(module: Module, functionsOf: FunctionsOf, fuelled: List[]): void {
  // These libraries use only Lua's public API, where any call may raise an error anyway.
  const mayUnwind = new Set(functionsOf("baselib", "strlib", "tablib", "utf8lib"));
  for (const func of module.all("func")) {
    const name = func[1] as string;
    if (unmetered.includes(name)) continue;
    const whenSpent = mayUnwind.has(func) ? "$work_spent_safely" : "$work_spent";
    const charge = chargeWork(wat`(call ${whenSpent})`);
    meterLoops(func, charge, fuelled);
    if (callees(func).has(name)) meterEntry(func, charge);
  }
  meterBulkMemory(module, wat`(call $work_spent)`);
}
