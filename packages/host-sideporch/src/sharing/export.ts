import type { Script, ScriptTable } from "../store/script-table.js";
import { readSharedFile, type SharedFile } from "./file.js";
import { referencesIn } from "./references.js";

/** What a shareable file says about itself. */
export type ExportOptions = Pick<SharedFile, "description" | "author" | "license" | "homepage">;

export function exportScripts(
  table: ScriptTable,
  ids: readonly number[],
  about: ExportOptions,
): SharedFile {
  const scripts = new Map<number, Script>(ids.map((id) => [id, table.get(id)]));
  // A Map's iterator also visits what is added on the way.
  for (const { source } of scripts.values()) {
    for (const name of referencesIn(source).requires) {
      const library = table.find("library", name);
      if (library) scripts.set(library.id, library);
    }
  }
  const items = [...scripts.values()]
    .sort((a, b) => Number(b.kind === "library") - Number(a.kind === "library"))
    .map(({ kind, name, description, source, settings }) => {
      return { kind, name, description: description || undefined, source, settings };
    });
  // Reading it back refuses a file that could not be imported.
  const file = { ...about, format: "sideporch-automations", version: 1, items };
  return readSharedFile(JSON.stringify(file, undefined, 2));
}
