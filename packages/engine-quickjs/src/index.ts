/**
 * JavaScript as the script language, on QuickJS in WebAssembly.
 * @module
 */
import { compileEmbedded, engineLimits, type Engine, type Manifest } from "@tidelock/core/engine";
import binary from "./binary.js";
import { Snapshot } from "./template.js";

const manifest: Manifest = Object.freeze({
  name: "quickjs",
  language: "javascript",
  version: "ES2025",
  integerBits: 64,
  features: ["collector"],
  enforces: engineLimits,
});

const compiled = compileEmbedded(binary);

/** The engine for scripts written in JavaScript. Hand it to `createRuntime` or to a host. */
export function quickjs(): Engine {
  return { manifest, prepare: async (environment) => new Snapshot(compiled(), environment) };
}

export default quickjs;
