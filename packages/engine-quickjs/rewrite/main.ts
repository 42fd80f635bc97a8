// Builds dist/binary.js from the binary that quickjs-emscripten publishes.
import { copyFileSync, mkdirSync, readFileSync } from "node:fs";
import { binaryen, writeEmbedded } from "@tidelock/wasm-rewriter";
import { trackErrors } from "./errors.js";
import { addExports } from "./exports.js";
import { meter } from "./fuel.js";
import { isolate } from "./isolation.js";
import { capMemory, capStrings } from "./memory.js";
import { allowTopLevelReturn } from "./scripts.js";
import { addStops } from "./stops.js";
import { openPinned } from "./symbols.js";

const published = new URL(import.meta.resolve("@jitl/quickjs-wasmfile-release-sync/wasm"));
const dist = new URL("../../dist/", import.meta.url);

const module = openPinned(readFileSync(published));
isolate(module);
allowTopLevelReturn(module);
capMemory(module);
capStrings(module);
addStops(module);
trackErrors(module);
addExports(module);
meter(module);

const binary = module.toBinary((decoded) => {
  // The published build is optimised for size, so its smallest, hottest helpers are calls.
  binaryen.setOptimizeLevel(2);
  binaryen.setAlwaysInlineMaxSize(Number(process.env.INL ?? 40));
  binaryen.setOneCallerInlineMaxSize(0);
  decoded.runPasses((process.env.PASSES ?? "remove-unused-module-elements,inlining").split(","));
});

mkdirSync(dist, { recursive: true });
writeEmbedded(new URL("binary.js", dist), binary);
copyFileSync(new URL("../LICENSE", published), new URL("binary.LICENSE.txt", dist));
