import { z } from "zod";
import { limits } from "../limits.js";
import type { ScriptKind, ScriptTable } from "../store/script-table.js";
import type { SecretValues } from "../store/secrets.js";
import { cut } from "../text.js";
import { validate } from "../validate.js";
import type { SharedItem } from "./file.js";

/** `replace` keeps the token, data and history. A library cannot be copied, and is skipped. */
export type ClashChoice = "skip" | "replace" | "copy";

export interface ImportOptions {
  /** What to do with an item whose name is taken. The default is `skip`. */
  readonly onClash?: ClashChoice | ((item: SharedItem) => ClashChoice);
  readonly savedBy?: string;
}

export interface ImportedItem {
  readonly id: number;
  readonly kind: ScriptKind;
  readonly name: string;
  readonly outcome: "added" | "skipped" | "replaced" | "copied";
}

export interface ImportResult {
  readonly items: readonly ImportedItem[];
  /** Secrets that the file's scripts name and the server lacks. */
  readonly missingSecrets: readonly string[];
  /** Libraries that the file's scripts require and neither it nor the server has. */
  readonly missingLibraries: readonly string[];
}

const clashChoice = z.enum(["skip", "replace", "copy"]);

export function importItems(
  table: ScriptTable,
  items: readonly SharedItem[],
  secrets: SecretValues,
  { onClash = "skip", savedBy }: ImportOptions,
): ImportResult {
  const added = new Set<number>();

  function importItem(item: SharedItem): ImportedItem {
    const { kind, name, source, settings, description = "" } = item;
    const changes = { source, settings, description, enabled: false, savedBy, savedWith: "import" };
    const add = (as: string, outcome: ImportedItem["outcome"]): ImportedItem => {
      const id = table.create({ ...changes, kind, name: as });
      added.add(id);
      return { id, kind, name: as, outcome };
    };
    const taken = table.find(kind, name);
    if (!taken) return add(name, "added");
    // Two automations of one file may share a name, and neither is lost to the other.
    if (added.has(taken.id)) return add(freeName(table, name), "copied");
    const given = typeof onClash === "function" ? onClash(item) : onClash;
    const choice = validate(clashChoice, given, "The choice for a name that is taken");
    if (choice === "copy" && kind === "automation") return add(freeName(table, name), "copied");
    if (choice !== "replace") return { id: taken.id, kind, name, outcome: "skipped" };
    table.update(taken.id, changes);
    added.add(taken.id);
    return { id: taken.id, kind, name, outcome: "replaced" };
  }

  const named = (field: "secrets" | "requires"): string[] => [
    ...new Set(items.flatMap((item) => item[field])),
  ];
  return {
    items: items.map(importItem),
    missingSecrets: named("secrets").filter((name) => !secrets.get(name)),
    missingLibraries: named("requires").filter((name) => !table.find("library", name)),
  };
}

function freeName(table: ScriptTable, name: string): string {
  for (let count = 1; ; count++) {
    const suffix = count === 1 ? " (imported)" : ` (imported ${count})`;
    const copy = cut(name, limits.nameChars - suffix.length) + suffix;
    if (!table.find("automation", copy)) return copy;
  }
}
