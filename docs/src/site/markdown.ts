import { dirname, resolve } from "node:path";
import { slug } from "github-slugger";
import type { MarkdownOptions, MarkdownRenderer } from "vitepress";
import { inlineTokens, localLink } from "./links.js";
import { linkFrom } from "./paths.js";
import { originOf, pageFor } from "./source-pages.js";

/** Makes a page mean on the site what it means on a code host. */
export const markdown: MarkdownOptions = {
  theme: { light: "github-light-default", dark: "github-dark-default" },
  anchor: { slugify: (heading) => slug(heading) },
  attrs: { disable: true },
  linkify: false,
  config(renderer) {
    renderer.disable("emoji");
    followLinksIntoRepository(renderer);
    keepBracesAsText(renderer);
  },
};

function followLinksIntoRepository(renderer: MarkdownRenderer): void {
  renderer.core.ruler.push("repository-links", ({ tokens, env }) => {
    const { path } = env as { path?: string };
    if (path === undefined) return;
    const page = resolve(path);
    const redirect = (type: string, attribute: string, to: (file: string) => string): void => {
      for (const token of inlineTokens(tokens, type)) {
        const href = token.attrGet(attribute) ?? "";
        const link = href.startsWith("#") ? undefined : localLink(originOf(page), href);
        if (link) token.attrSet(attribute, linkFrom(dirname(page), to(link.file)) + link.suffix);
      }
    };
    redirect("link_open", "href", pageFor);
    redirect("image", "src", (file) => file);
  });
}

/** VitePress hands each page to Vue, which would evaluate a Lua table such as `{{1}}`. */
function keepBracesAsText({ renderer: { rules } }: MarkdownRenderer): void {
  for (const type of ["text", "code_inline"]) {
    const render = rules[type]!;
    rules[type] = (...args) => render(...args).replaceAll("{", "&#123;");
  }
}
