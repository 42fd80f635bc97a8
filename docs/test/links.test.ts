import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Slugger from "github-slugger";
import { expect, test } from "vitest";
import { inlineTokens, localLink, parseMarkdown } from "../src/site/links.js";
import { docsFolder } from "../src/site/paths.js";
import { documents } from "./documents.js";

function anchorsOf(file) {
  const slugger = new Slugger();
  const tokens = parseMarkdown(readFileSync(file, "utf8"));
  return tokens
    .filter((_token, i) => tokens[i - 1]?.type === "heading_open")
    .map(({ children }) => slugger.slug(children.map(({ content }) => content).join("")));
}

/** The links that would not work on a code host. */
function brokenLinks(file, tokens) {
  const hrefs = [
    ...inlineTokens(tokens, "link_open").map((token) => token.attrGet("href")),
    ...inlineTokens(tokens, "image").map((token) => token.attrGet("src")),
  ];
  return hrefs.filter((href) => {
    const link = localLink(file, href);
    if (link === undefined) return href.startsWith("/");
    if (!existsSync(link.file) || /\/(dist|docs\/api|docs\/source)\//.test(link.file)) return true;
    const anchor = link.suffix.split("#")[1];
    if (anchor === undefined || !link.file.endsWith(".md")) return false;
    return !anchorsOf(link.file).includes(decodeURIComponent(anchor));
  });
}

test.for(documents)("the links in $name work on a code host", ({ file, tokens }) => {
  expect(brokenLinks(file, tokens)).toEqual([]);
});

test("a missing file, a missing heading and a site-only path count as broken", () => {
  const broken = ["none.md", "limits.md#none", "#none", "/playground"];
  const links = [...broken, "limits.md#output", "#numbers"].map((href) => `[a](${href})`);
  const page = join(docsFolder, "manual/values.md");
  expect(brokenLinks(page, parseMarkdown(links.join(" ")))).toEqual(broken);
});
