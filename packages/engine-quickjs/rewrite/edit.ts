import { bodyStart, wat, type List, type Module } from "@tidelock/wasm-rewriter";
import { Slot, Tag } from "../src/layout.js";

export const runtime = wat`(i32.load (i32.const ${Slot.runtime}))`;
export const context = wat`(i32.load (i32.const ${Slot.context}))`;

/** A value that is only its tag, such as `undefined`. */
export function tagged(tag: number): List {
  return wat`(i64.const ${String(BigInt(tag) << 32n)})`;
}

export const exception = tagged(Tag.exception);
export const undefinedValue = tagged(Tag.undefined);

/** The value that stands for the object or bytecode at `pointer`. */
export function boxed(tag: number, pointer: List): List {
  return wat`(i64.or ${tagged(tag)} (i64.extend_i32_u ${pointer}))`;
}

/** Runs `code` first whenever the function is called. */
export function atEntry(module: Module, name: string, code: List): void {
  const func = module.func(name);
  func.splice(bodyStart(func), 0, code);
}

/** Puts `wrapper` in the place of the function of its name, which becomes `$name.inner`. */
export function wrap(module: Module, wrapper: List): void {
  const name = wrapper[1] as string;
  module.func(name)[1] = `${name}.inner`;
  module.add([wrapper]);
}
