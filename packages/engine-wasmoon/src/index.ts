/**
 * Lua 5.4 in WebAssembly, with the limits built into the VM.
 * @module
 */
import type { Engine, Manifest } from "@tidelock/core";
import { compileEmbedded, engineLimits } from "@tidelock/core/engine";
import { Snapshot } from "./snapshot.js";

const manifest: Manifest = {
  name: "wasmoon",
  language: "lua",
  version: "5.4",
  integerBits: 64,
  features: ["collector"],
  enforces: engineLimits,
};

const compile = compileEmbedded(() => import("./binary.js"));

/** The engine to pass to `createRuntime`. */
export function wasmoon(): Engine {
  return { manifest, prepare: async (environment) => new Snapshot(await compile(), environment) };
}

export default wasmoon;
