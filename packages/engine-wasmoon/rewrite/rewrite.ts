import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { binaryen, Module } from "@tidelock/wasm-rewriter";
import { addFunctions } from "./additions.js";
import { connectAllocator, redirectCalls } from "./call-sites.js";
import { addFuel, addWideLength, findInterpreter, recordLines } from "./interpreter.js";
import { expectPinned, nameFunctions } from "./symbols.js";
import { unwindByReturning } from "./throws.js";
import { removeSystemAccess, removeUnsafeParts } from "./trim.js";
import { meterWork } from "./work.js";

export function stockBinary(): Uint8Array {
  return readFileSync(createRequire(import.meta.url).resolve("wasmoon/dist/glue.wasm"));
}

/**
 * Turns wasmoon's Lua into one whose limits hold.
 * @param keepDebugging Keeps bytecode and the `debug` library, which Lua's own tests need.
 */
export function rewrite(binary: Uint8Array, { keepDebugging = false } = {}): Uint8Array {
  expectPinned(binary);
  const module = new Module(binary);
  const functionsOf = nameFunctions(module);

  const interpreter = findInterpreter(module);
  recordLines(interpreter);
  addWideLength(interpreter);
  addFuel(interpreter);
  connectAllocator(module, functionsOf);
  redirectCalls(module);
  if (!keepDebugging) removeUnsafeParts(module, functionsOf);
  addFunctions(module, new URL("../../rewrite/wat/", import.meta.url));
  removeSystemAccess(module, functionsOf);
  meterWork(module, functionsOf, interpreter.loops);
  unwindByReturning(module, functionsOf);

  return module.toBinary((rewritten) => {
    binaryen.setOptimizeLevel(3);
    binaryen.setShrinkLevel(0);
    binaryen.setDebugInfo(!!process.env.NAMES);
    rewritten.optimize();
  });
}
