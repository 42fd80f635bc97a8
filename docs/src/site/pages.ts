import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { docsFolder } from "./paths.js";

export interface Page {
  readonly file: string;
  /** The path in its folder, without `.md`. */
  readonly name: string;
  readonly title: string;
  readonly link: string;
}

/** The Markdown pages under one folder of `docs/`, by name. */
export function pagesIn(folder: string): Page[] {
  return readdirSync(join(docsFolder, folder), { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".md"))
    .map((path) => {
      const file = join(docsFolder, folder, path);
      const name = path.slice(0, -".md".length).replaceAll("\\", "/");
      const title = /^# (.+)/m.exec(readFileSync(file, "utf8"))?.[1] ?? name;
      return { file, name, title, link: `/${folder}/${name}` };
    })
    .sort((a, b) => a.name.localeCompare(b.name, "en"));
}
