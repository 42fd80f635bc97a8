import { defineConfig } from "vitepress";
import { markdown } from "./markdown.js";
import { base } from "./paths.js";
import { sidebar } from "./sidebar.js";

export default defineConfig({
  title: "Tidelock",
  description: "Run your users' scripts under limits that hold.",
  lang: "en-GB",
  base,
  head: [["link", { rel: "icon", href: `${base}logo.svg` }]],
  outDir: "dist",
  cacheDir: ".build/cache",
  markdown,
  // The tests check every link with its anchor, in the Markdown and in the built site.
  ignoreDeadLinks: true,
  transformPageData({ relativePath, frontmatter }) {
    if (/^(api|reference)\//.test(relativePath)) frontmatter.pageClass = "reference-page";
  },
  themeConfig: {
    logo: { src: "/logo.svg", alt: "" },
    nav: [
      { text: "Manual", link: "/manual/embedding", activeMatch: "^/(manual|source)/" },
      { text: "Reference", link: "/api/", activeMatch: "^/(api|reference)/" },
      { text: "Playground", link: "/playground" },
    ],
    sidebar: sidebar(),
    outline: [2, 3],
    search: { provider: "local" },
  },
  vite: {
    // The engines' binaries are modules of their own, loaded when one is chosen.
    worker: { format: "es" },
    build: { target: "es2022", chunkSizeWarningLimit: 2_000 },
  },
});
