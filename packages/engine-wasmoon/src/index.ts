/**
 * Lua 5.4 in WebAssembly, with the limits built into the VM.
 * @module
 */
import type { Engine, Manifest } from "@tidelock/core";
import { compileEmbedded, engineLimits } from "@tidelock/core/engine";
import binary from "./binary.js";
import { Snapshot } from "./snapshot.js";

const manifest: Manifest = {
  name: "wasmoon",
  language: "lua",
  version: "5.4",
  integerBits: 64,
  features: ["collector"],
  enforces: engineLimits,
};

const compile = compileEmbedded(binary);

/** The engine to pass to `createRuntime`. */
export function wasmoon(): Engine {
  return { manifest, prepare: async (environment) => new Snapshot(compile(), environment) };
}

export default wasmoon;
