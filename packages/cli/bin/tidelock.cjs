#!/usr/bin/env node
const args = process.argv.slice(2);

// The bundle starts much sooner, but has its own copy of core, which only the default engine shares.
const mayChooseEngine = args.some((arg) => /^--engine|js$/i.test(arg));
if (["run", "check"].includes(args[0]) && !mayChooseEngine) loadBundle().main(args);
else import("../dist/main.js").then(({ main }) => main(args));

/** Like `require`, but keeps V8's bytecode between runs, which Node does only from version 22. */
function loadBundle() {
  const fs = require("node:fs");
  const { join } = require("node:path");
  const { Script } = require("node:vm");
  const filename = join(__dirname, "../dist/bundle.cjs");
  const source = fs.readFileSync(filename, "utf8");
  const folder = join(__dirname, "../node_modules/.cache");
  // V8 checks no more of the source than its length.
  const digest = source.slice(3, source.indexOf("\n"));
  const cache = join(folder, `${digest}-${process.version}-${process.platform}-${process.arch}`);

  const cachedData = fs.existsSync(cache) ? fs.readFileSync(cache) : undefined;
  const script = new Script(`(function (require, module) {${source}\n})`, { filename, cachedData });
  if (!cachedData || script.cachedDataRejected) {
    process.once("exit", () => {
      try {
        fs.mkdirSync(folder, { recursive: true });
        fs.writeFileSync(`${cache}.${process.pid}`, script.createCachedData());
        fs.renameSync(`${cache}.${process.pid}`, cache);
      } catch {
        // A read-only installation goes without.
      }
    });
  }
  const bundle = {};
  script.runInThisContext()(require, bundle);
  return bundle.exports;
}
