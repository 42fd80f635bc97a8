// `npm run sizes`: what each package adds to a page, as Vite builds it with all its exports in use.
import { createRequire } from "node:module";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build as bundle } from "vite";
import { build, root } from "./workspace.js";

const names = ["core", "engine-wasmoon", "engine-fengari", "engine-quickjs", "host-garden"];

async function sizesOf(...packages) {
  const imports = packages.map((name, index) => {
    const resolver = createRequire(join(root, "packages", name, "package.json"));
    const file = JSON.stringify(resolver.resolve(`@tidelock/${name}`));
    return `import * as m${index} from ${file}; console.log(m${index});`;
  });
  const entry = {
    name: "entry",
    resolveId: only((id) => id),
    load: only(() => imports.join("\n")),
  };
  const { output } = await bundle({
    configFile: false,
    logLevel: "error",
    plugins: [entry],
    build: { write: false, modulePreload: false, rolldownOptions: { input: "entry" } },
  });
  const files = output.map((file) => Buffer.from(file.code ?? file.source));
  const total = (parts) => parts.reduce((sum, part) => sum + part.length, 0);
  return [total(files), total(files.map((file) => gzipSync(file)))];
}

function only(hook) {
  return (id) => (id === "entry" ? hook(id) : undefined);
}

function row(name, ...cells) {
  console.log(name.padEnd(28) + cells.map((cell) => cell.padStart(12)).join(""));
}

build(...names.map((name) => `@tidelock/${name}`));
const core = await sizesOf("core");
row("", "minified", "gzipped");
for (const name of names) {
  const isCore = name === "core";
  const sizes = isCore ? core : (await sizesOf("core", name)).map((size, at) => size - core[at]);
  row(`${isCore ? "" : "+ "}@tidelock/${name}`, ...sizes.map((n) => `${Math.round(n / 1000)} kB`));
}
