// Joins a package's modules into one file for each entry point given, beside a chunk of what they
// share. Node spends longer finding and linking a small module than running it, in every thread.
import { rmSync } from "node:fs";
import { build } from "esbuild";

rmSync("dist/chunks", { recursive: true, force: true });
await build({
  entryPoints: process.argv.slice(2),
  outbase: "src",
  outdir: "dist",
  chunkNames: "chunks/[hash]",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "neutral",
  target: "es2022",
  packages: "external",
  // An engine's build writes its binary into dist/ by itself.
  external: ["./binary.js", "#*"],
});
