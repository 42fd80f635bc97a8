// Builds dist/binary.js from the binary that quickjs-emscripten publishes.
import { mkdirSync, readFileSync } from "node:fs";
import { writeEmbedded } from "@tidelock/wasm-rewriter";
import { trackErrors } from "./errors.js";
import { addExports } from "./exports.js";
import { meter } from "./fuel.js";
import { isolate } from "./isolation.js";
import { capMemory, spareFragileCode } from "./memory.js";
import { allowTopLevelReturn } from "./scripts.js";
import { inlineHotCalls, shortenCopies } from "./speed.js";
import { boundRecursion } from "./stack.js";
import { addStops } from "./stops.js";
import { capStrings } from "./strings.js";
import { openPinned } from "./symbols.js";

const published = new URL(import.meta.resolve("@jitl/quickjs-wasmfile-release-sync/wasm"));
const dist = new URL("../../dist/", import.meta.url);

const module = openPinned(readFileSync(published));
isolate(module);
allowTopLevelReturn(module);
capMemory(module);
capStrings(module);
spareFragileCode(module);
addStops(module);
trackErrors(module);
addExports(module);
shortenCopies(module);
meter(module);
boundRecursion(module);
inlineHotCalls(module);

// Binaryen's own inlining gains little here, and triples the memory that V8 takes to compile it.
const tidying = [
  "remove-unused-module-elements",
  "remove-unused-brs",
  "merge-blocks",
  "simplify-locals",
  "coalesce-locals",
  "vacuum",
];
const binary = module.toBinary((rewritten) => rewritten.runPasses(tidying));

mkdirSync(dist, { recursive: true });
writeEmbedded(new URL("binary.js", dist), binary);
