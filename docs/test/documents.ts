import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseMarkdown } from "../src/site/links.js";
import { pagesIn } from "../src/site/pages.js";
import { linkFrom, repository } from "../src/site/paths.js";

const inside = (folder) =>
  readdirSync(join(repository, folder)).map((name) => join(repository, folder, name));

const files = [
  ...[".", "docs", ".changeset"].flatMap(inside).filter((file) => file.endsWith(".md")),
  ...["packages", "examples"].flatMap(inside).map((folder) => join(folder, "README.md")),
  ...["manual", "reference"].flatMap(pagesIn).map(({ file }) => file),
];

/** Every Markdown file that people read in the repository. */
export const documents = files.filter(existsSync).map((file) => ({
  file,
  name: linkFrom(repository, file),
  tokens: parseMarkdown(readFileSync(file, "utf8")),
}));
