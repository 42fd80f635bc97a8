// The manual links to examples and READMEs as a code host shows them. The site gives each a page.
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, extname, join } from "node:path";
import { inlineTokens, localLink, parseMarkdown } from "./links.js";
import { docsFolder, linkFrom, repository } from "./paths.js";

const sourceFolder = join(docsFolder, "source");
const generatedFolders = /^(node_modules|dist|\..*)$/;

/** The page that shows a file or a folder of the repository. */
export function pageFor(file: string): string {
  const isMarkdown = file.endsWith(".md");
  if (isMarkdown && file.startsWith(docsFolder)) return file;
  return join(sourceFolder, linkFrom(repository, file) + (isMarkdown ? "" : ".md"));
}

/** The file against which a page's links were written. */
export function originOf(page: string): string {
  return page.startsWith(sourceFolder) ? join(repository, linkFrom(sourceFolder, page)) : page;
}

/** Writes a page into `docs/source/` for all that can be reached from these pages. */
export function writeSourcePages(pages: readonly string[]): void {
  rmSync(sourceFolder, { recursive: true, force: true });
  const reached = new Set(pages);
  for (const file of reached) {
    const markdown = file.endsWith(".md") ? readFileSync(file, "utf8") : listing(file);
    for (const token of inlineTokens(parseMarkdown(markdown), "link_open")) {
      const link = localLink(file, String(token.attrGet("href")));
      if (link && existsSync(link.file)) reached.add(link.file);
    }
    const page = pageFor(file);
    if (page === file) continue;
    mkdirSync(dirname(page), { recursive: true });
    writeFileSync(page, `---\nsearch: false\nprev: false\nnext: false\n---\n\n${markdown}`);
  }
}

function listing(path: string): string {
  const blocks = statSync(path).isDirectory()
    ? filesUnder(path).flatMap((file) => [`## \`${linkFrom(path, file)}\``, codeBlock(file)])
    : [codeBlock(path)];
  return [`# \`${linkFrom(repository, path)}\``, ...blocks].join("\n\n");
}

function filesUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !generatedFolders.test(name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? filesUnder(path) : [path];
    });
}

function codeBlock(file: string): string {
  const text = readFileSync(file, "utf8").trimEnd();
  const fence = "`".repeat(
    Math.max(2, ...(text.match(/`{3,}/g) ?? []).map((run) => run.length)) + 1,
  );
  return `${fence}${extname(file).slice(1)}\n${text}\n${fence}`;
}
