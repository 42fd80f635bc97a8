import { hostChunkName, setUp, toBytes } from "@tidelock/core/engine";
import { replace, wats, type Module } from "@tidelock/wasm-rewriter";
import { Address, Slot, Tag } from "../src/layout.js";
import { Machine } from "../src/machine.js";
import { WasmState } from "../src/state.js";

/**
 * Opens the libraries and compiles the set-up script now, and makes the resulting memory the
 * module's initial one. Done at start-up, that would be a quarter of a short command's time.
 */
export function preinitialise(module: Module, setupScript: string): void {
  const machine = new Machine(new WebAssembly.Module(module.toBinary(() => {}) as BufferSource));
  const L = (machine.vm as unknown as { new_state(): number }).new_state();
  const state = new WasmState(machine, { L, bindings: [], recycle() {} });
  setUp((unit) => state.check({ name: hostChunkName, bytes: toBytes(setupScript) }, unit));

  const setupFunction = machine.word(machine.top(L) - Slot.size);
  machine.vm.keep(L, setupFunction, Tag.luaClosure);
  machine.words[Address.mainThread >> 2] = L;
  machine.words[Address.setupFunction >> 2] = setupFunction;

  // Without its export, the optimiser drops the function and all that only it used.
  const newState = module.func("$new_state");
  replace(
    newState,
    newState.filter((part) => part[0] !== "export"),
  );

  const data = (start: number, end: number): string => {
    const hex = Buffer.from(machine.bytes.subarray(start, end)).toString("hex");
    return `"${hex.replace(/../g, "\\$&")}"`;
  };
  module.fields = module.fields.filter((field) => field[0] !== "data");
  module.add(wats`
    (data (i32.const 0) ${data(0, Address.staticsEnd)})
    (data (i32.const ${Address.heapStart}) ${data(Address.heapStart, machine.heapEnd)})`);
}
