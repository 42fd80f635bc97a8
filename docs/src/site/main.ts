// Builds the site into docs/dist. With --serve, then serves it until interrupted.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { build } from "vitepress";
import { writeApiReference } from "./api-reference.js";
import { pagesIn } from "./pages.js";
import { docsFolder } from "./paths.js";
import { scriptReferences } from "./script-references.js";
import { serveSite } from "./serve.js";
import { writeSourcePages } from "./source-pages.js";

const { values: options } = parseArgs({ options: { serve: { type: "boolean" } } });

mkdirSync(join(docsFolder, "reference"), { recursive: true });
for (const [file, page] of scriptReferences()) {
  writeFileSync(join(docsFolder, "reference", file), page);
}
await writeApiReference();
writeSourcePages([
  ...["index.md", "playground.md", "README.md"].map((page) => join(docsFolder, page)),
  ...pagesIn("manual").map(({ file }) => file),
]);
await build(docsFolder);

if (options.serve) (await serveSite()).printUrls();
else console.log("The site is in docs/dist. To see it: npm run docs -- --serve");
