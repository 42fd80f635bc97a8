/**
 * Lua 5.3 in plain JavaScript, for places that forbid WebAssembly and `eval`.
 * @module
 */
import { engineLimits, type Engine, type Manifest } from "@tidelock/core/engine";
import { INTEGER_BITS } from "./copy-in.js";
import { FengariTemplate } from "./template.js";

const manifest: Manifest = Object.freeze({
  name: "fengari",
  language: "lua",
  version: "5.3",
  integerBits: INTEGER_BITS,
  features: [],
  enforces: engineLimits,
});

/**
 * An engine on Fengari, with every limit enforced. Its integers have 32 bits, it runs no finalizers
 * and clears no weak tables, and its memory figure is an estimate.
 */
export function fengari(): Engine {
  return { manifest, prepare: async (environment) => new FengariTemplate(environment) };
}

export default fengari;
