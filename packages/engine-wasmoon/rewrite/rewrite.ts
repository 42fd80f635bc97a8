import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { setupScript } from "@tidelock/core/lua";
import { binaryen, expectPinned, Module } from "@tidelock/wasm-rewriter";
import { addFunctions } from "./additions.js";
import { connectAllocator, redirectCalls } from "./call-sites.js";
import { addFastHandlers } from "./handlers.js";
import { inlineHotCalls } from "./inlining.js";
import { addFuel, addWideLength, findInterpreter, recordLines } from "./interpreter.js";
import { preinitialise } from "./preinitialise.js";
import { nameFunctions, PINNED_SHA256 } from "./symbols.js";
import { unwindByReturning } from "./throws.js";
import { removeSystemAccess, removeUnsafeParts } from "./trim.js";
import { dispatchDirectly, dropHookChecks, flattenSmallSwitches } from "./tuning.js";
import { holdFuelInLocal, speedUpSmallCopies } from "./tuning.js";
import { meterWork } from "./work.js";

const sources = new URL("../../rewrite/", import.meta.url);

export function stockBinary(): Uint8Array {
  return readFileSync(createRequire(import.meta.url).resolve("wasmoon/dist/glue.wasm"));
}

export interface RewriteOptions {
  /** Keeps bytecode and `debug`, and runs this in place of the set-up script: for Lua's own tests. */
  readonly unsafeSetup?: string;
  /** Keeps the functions' names, for a profiler. */
  readonly keepNames?: boolean;
}

/** Turns wasmoon's Lua into one whose limits hold. */
export function rewrite(
  binary: Uint8Array,
  { unsafeSetup, keepNames = false }: RewriteOptions = {},
): Uint8Array {
  expectPinned(binary, PINNED_SHA256);
  const module = new Module(binary);
  const functionsOf = nameFunctions(module);

  const interpreter = findInterpreter(module);
  addFastHandlers(interpreter, dispatchDirectly(binary, interpreter));
  recordLines(interpreter);
  addWideLength(interpreter);
  addFuel(interpreter);
  dropHookChecks(interpreter);
  flattenSmallSwitches(module);
  connectAllocator(module, functionsOf);
  redirectCalls(module);
  if (!unsafeSetup) removeUnsafeParts(module, functionsOf);

  const additions = readdirSync(new URL("wat", sources))
    .sort()
    .map((file) => `wat/${file}`);
  if (unsafeSetup) additions.push("hooks.wat");
  addFunctions(
    module,
    additions.map((file) => new URL(file, sources)),
  );
  removeSystemAccess(module, functionsOf);
  speedUpSmallCopies(module);

  // These come last, so that they cover all that was added.
  meterWork(module, functionsOf, interpreter.loops);
  inlineHotCalls(module, functionsOf);
  unwindByReturning(module, functionsOf);
  holdFuelInLocal(module, interpreter);
  preinitialise(module, unsafeSetup ?? setupScript);

  return module.toBinary((rewritten) => {
    binaryen.setOptimizeLevel(3);
    binaryen.setShrinkLevel(0);
    binaryen.setDebugInfo(keepNames);
    rewritten.optimize();
  });
}
