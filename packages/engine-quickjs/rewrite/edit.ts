import {
  bodyStart,
  inline,
  resultType,
  wat,
  type List,
  type Module,
} from "@tidelock/wasm-rewriter";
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

/** Runs code before a function and after it, however it returns. `before` may declare locals. */
export function surround(module: Module, name: string, before: List, after: List): void {
  const func = module.func(name);
  const params = (func.slice(2, bodyStart(func)) as List[]).filter(([kind]) => kind === "param");
  const type = resultType(func);
  const call = ["call", `$stock.${name.slice(1)}`, ...params.map(([, id]) => ["local.get", id!])];
  const outer = [
    "func",
    name,
    ...params,
    ...(type ? [["result", type]] : []),
    ...before,
    call,
    ...after,
  ];
  module.add([outer]);
  inline(outer, func);
  module.fields = module.fields.filter((field) => field !== func);
}
