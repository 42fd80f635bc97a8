import { join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";

export const docsFolder: string = fileURLToPath(new URL("../..", import.meta.url));
export const repository: string = join(docsFolder, "..");

/** Set it to publish under a path, such as `/tidelock/`. */
export const base: string = process.env.DOCS_BASE ?? "/";

/** The way from a folder to a file, as a link writes it. */
export function linkFrom(folder: string, file: string): string {
  return relative(folder, file).replaceAll(sep, "/");
}
