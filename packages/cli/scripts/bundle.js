// Puts `run`, `check`, commander, core and the default engine into one CommonJS file. Finding and
// linking them as separate ES modules takes longer than Node itself takes to start.
import { createHash } from "node:crypto";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const leaveOut = {
  name: "leave out",
  setup({ onResolve, onLoad }) {
    const omitted = { path: "omitted", namespace: "omitted" };
    onResolve({ filter: /^\.\// }, ({ path, importer }) => {
      const isCommand = /commands.index\.js$/.test(importer);
      return isCommand && !["./run.js", "./check.js"].includes(path) ? omitted : undefined;
    });
    // Commander needs this only for subcommands that are programs of their own.
    onResolve({ filter: /^node:child_process$/ }, () => omitted);
    onLoad({ filter: /./, namespace: "omitted" }, () => ({ contents: "module.exports = {}" }));
  },
};

const { outputFiles } = await build({
  entryPoints: ["dist/main.js"],
  bundle: true,
  write: false,
  platform: "node",
  format: "cjs",
  target: "node20",
  plugins: [leaveOut],
  // Only `--version` and the other engines need `import.meta`.
  logOverride: { "empty-import-meta": "silent" },
});
const [{ text }] = outputFiles;

// The first line names the bytecode that bin/tidelock.cjs keeps.
const digest = createHash("sha256").update(text).digest("hex").slice(0, 16);
writeFileSync("dist/bundle.cjs", `// ${digest}\n${text}`);
rmSync("node_modules/.cache", { recursive: true, force: true });

const notices = ["commander/LICENSE", "@tidelock/engine-wasmoon/NOTICE"].map(
  (file) => `From ${file}:\n\n${readFileSync(`node_modules/${file}`, "utf8")}`,
);
writeFileSync("dist/bundle.NOTICE", notices.join("\n\n"));
