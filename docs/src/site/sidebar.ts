import type { DefaultTheme } from "vitepress";
import { pagesIn, type Page } from "./pages.js";

/** A page named `tilde-scripts` follows `tilde` without being listed. */
const sections = {
  Guide: ["embedding", "limits", "declaring-an-api", "values", "security", "errors"],
  Engines: ["engines", "javascript", "performance", "writing-an-engine"],
  Hosts: ["garden", "sideporch", "tilde"],
  Tools: ["cli"],
};

function toItem({ title, link }: Page): DefaultTheme.SidebarItem {
  return { text: title, link };
}

export function sidebar(): DefaultTheme.SidebarMulti {
  const manualPages = pagesIn("manual");
  const family = (head: string): Page[] =>
    manualPages.filter(({ name }) => name === head || name.startsWith(`${head}-`));
  const manual = Object.entries(sections).map(([text, heads]) => ({
    text,
    items: heads.flatMap(family).map(toItem),
  }));
  const modules = pagesIn("api")
    .filter(({ name }) => name !== "index")
    .map((page) => ({ ...page, title: page.title.replace("@tidelock/", "") }));
  const reference = [
    { text: "For embedders", link: "/api/", items: modules.map(toItem) },
    { text: "For script authors", items: pagesIn("reference").map(toItem) },
  ];
  return { "/manual/": manual, "/source/": manual, "/api/": reference, "/reference/": reference };
}
