import { existsSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { TidelockError } from "@tidelock/core";
import { resolve } from "import-meta-resolve";

/** The URL for a file, a package's folder or a package's name, seen from the working directory. */
export function locate(module: string | URL): string {
  if (module instanceof URL) return module.href;
  if (existsSync(module)) {
    return statSync(module).isDirectory() ? entryOf(module) : pathToFileURL(module).href;
  }
  // Engines that were installed along with the kit are found from anywhere.
  for (const from of [pathToFileURL(process.cwd() + sep).href, import.meta.url]) {
    try {
      const url = resolve(module, from);
      if (existsSync(new URL(url))) return url;
    } catch {
      // Not from here.
    }
  }
  throw new TidelockError("INVALID_OPTION", `cannot find a file or a package named "${module}"`);
}

function entryOf(folder: string): string {
  const manifest = pathToFileURL(join(folder, "package.json"));
  try {
    const {
      name,
      exports,
      main = "index.js",
    } = JSON.parse(new TextDecoder().decode(readFileSync(manifest)));
    return resolve(exports ? name : `./${main}`, manifest.href);
  } catch (cause) {
    const message = `cannot load the folder "${folder}" as a package: ${(cause as Error).message}`;
    throw new TidelockError("INVALID_OPTION", message, { cause });
  }
}
