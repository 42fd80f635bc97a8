import { newQuickJSWASMModuleFromVariant } from "quickjs-emscripten-core";
import type { QuickJSContext, QuickJSHandle } from "quickjs-emscripten-core";

const variant = import("@jitl/quickjs-wasmfile-release-sync") as never;
const quickJs = await newQuickJSWASMModuleFromVariant(variant);

/** A state of stock quickjs-emscripten, with its interrupt handler and its memory limit set. */
export class StockQuickJs {
  readonly context: QuickJSContext = quickJs.newContext();

  constructor() {
    const { context } = this;
    const deadline = Date.now() + 600_000;
    context.runtime.setInterruptHandler(() => Date.now() > deadline);
    context.runtime.setMemoryLimit(256 * 2 ** 20);
    context
      .newFunction("add", (a, b) => context.newNumber(context.getNumber(a) + context.getNumber(b)))
      .consume((add) => context.setProp(context.global, "add", add));
  }

  /** The caller disposes of the result. */
  evaluate(body: string): QuickJSHandle {
    return this.context.unwrapResult(this.context.evalCode(`(() => {${body}\n})()`));
  }

  call(callee: QuickJSHandle, ...args: QuickJSHandle[]): QuickJSHandle {
    const { context } = this;
    return context.unwrapResult(context.callFunction(callee, context.undefined, ...args));
  }

  /** Copies a value out and disposes of it. */
  take(handle: QuickJSHandle): unknown {
    return handle.consume((value) => this.context.dump(value));
  }

  /** Flat records, built through handles. */
  newRecords(records: readonly Record<string, string | number | boolean>[]): QuickJSHandle {
    const { context } = this;
    const list = context.newArray();
    records.forEach((record, index) => {
      const object = context.newObject();
      for (const [key, value] of Object.entries(record)) {
        const set = (handle: QuickJSHandle): void => context.setProp(object, key, handle);
        if (typeof value === "boolean") set(value ? context.true : context.false);
        else if (typeof value === "number") context.newNumber(value).consume(set);
        else context.newString(value).consume(set);
      }
      object.consume((handle) => context.setProp(list, index, handle));
    });
    return list;
  }
}

export function runOnStockQuickJs(body: string): unknown {
  const stock = new StockQuickJs();
  const value = stock.take(stock.evaluate(body));
  stock.context.dispose();
  return value;
}
