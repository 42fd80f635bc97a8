// Bundles a private, metered copy of the installed Fengari into dist/vm/fengari.js.
import { copyFileSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { build, type Plugin } from "esbuild";
import { correctResults } from "./corrections.js";
import * as metering from "./metering.js";
import { ModuleEditor } from "./module-editor.js";
import { replacedModules } from "./replacements.js";
import * as sandboxing from "./sandboxing.js";
import { avoidDelete, takeShortcuts, unwindByReturning } from "./shortcuts.js";

const sourceFolder = dirname(createRequire(import.meta.url).resolve("fengari"));
const licence = join(sourceFolder, "../LICENSE");
const declarations = "src/vm/fengari.d.ts";
const outfile = "dist/vm/fengari.js";

const editors = new Map<string, ModuleEditor>();

function edit(name: string): ModuleEditor {
  let editor = editors.get(name);
  if (editor === undefined) {
    editor = new ModuleEditor(name, readFileSync(join(sourceFolder, `${name}.js`), "utf8"));
    editors.set(name, editor);
  }
  return editor;
}

for (const rewrite of [
  metering.countInstructions,
  metering.letStopsThrough,
  metering.tickInSearches,
  metering.chargeAllocations,
  metering.capStrings,
  sandboxing.closeDoors,
  sandboxing.isolateRandomness,
  sandboxing.supportIntrinsics,
  sandboxing.adoptReplacements,
  correctResults,
  takeShortcuts,
  unwindByReturning,
]) {
  rewrite(edit);
}

function finish(name: string): string {
  const module = edit(name);
  sandboxing.dropEnvironment(module);
  avoidDelete(module);
  metering.tickInLoops(name, module);
  return module.code;
}

const rewrites: Plugin = {
  name: "rewrites",
  setup(bundler) {
    bundler.onLoad({ filter: /sprintf/ }, () => ({
      contents: "module.exports.sprintf = tidelock.sprintf;",
    }));
    bundler.onLoad({ filter: /\.js$/ }, ({ path }) => {
      const name = basename(path, ".js");
      return { contents: replacedModules[name] ?? finish(name) };
    });
  },
};

// The bundle exports whatever the declaration file declares.
const declared = readFileSync(declarations, "utf8").matchAll(
  /^export (?:function|const|class) (\w+)/gm,
);
const names = Array.from(declared, ([, name]) => name!);
const modules = [
  ...["lua", "lauxlib", "ldo", "lobject", "lstate"],
  ...["lbaselib", "lcorolib", "ldblib", "lmathlib", "lstrlib", "ltablib", "lutf8lib"],
];
const entry = `export const { ${names.join()} } = {
  ${modules.map((name) => `...require("./${name}.js")`).join()}
};`;

await build({
  stdin: { contents: entry, resolveDir: sourceFolder },
  outfile,
  bundle: true,
  format: "esm",
  target: "es2022",
  absWorkingDir: process.cwd(),
  minifySyntax: true,
  banner: {
    js: `/*! Fengari, rewritten for Tidelock.\n\n${readFileSync(licence, "utf8")}*/
import * as tidelock from "./hooks.js";`,
  },
  plugins: [rewrites],
});
copyFileSync(declarations, "dist/vm/fengari.d.ts");
copyFileSync(licence, "dist/NOTICE");

const code = readFileSync(outfile, "utf8");
const forbidden = /\b(process\b|__require\(|eval\(|Function\(|XMLHttpRequest)/.exec(code);
if (forbidden) throw new Error(`the bundle still uses ${forbidden[0]}`);

async function assertExported(file: string, wanted: readonly string[]): Promise<void> {
  const exported = (await import(pathToFileURL(file).href)) as Record<string, unknown>;
  const missing = wanted.filter((name) => exported[name] === undefined);
  if (missing.length > 0) throw new Error(`${file} lacks ${missing.join(", ")}`);
}
await assertExported(outfile, names);
await assertExported("dist/vm/hooks.js", code.match(/(?<=\btidelock\.)\w+/g)!);
