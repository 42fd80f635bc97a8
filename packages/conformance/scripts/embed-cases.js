// Writes the files under cases/ into a module, so that the suites load wherever an engine does.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";

const root = new URL("..", import.meta.url);

function embed(folder) {
  const directory = new URL(`cases/${folder}/`, root);
  const files = readdirSync(directory)
    .sort()
    .map((name) => [name, readFileSync(new URL(name, directory), "latin1")]);
  return `export const ${folder} = ${JSON.stringify(Object.fromEntries(files), null, 2)};\n`;
}

mkdirSync(new URL("dist/suites", root), { recursive: true });
writeFileSync(new URL("dist/suites/embedded.js", root), embed("runaway") + embed("values"));
