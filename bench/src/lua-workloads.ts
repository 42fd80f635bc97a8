import { readdirSync, readFileSync } from "node:fs";

/** The Lua compute workloads, by name. Each returns one number. */
export function workloads(): Map<string, string> {
  const folder = new URL("../workloads/", import.meta.url);
  const files = readdirSync(folder).filter((file) => file.endsWith(".lua"));
  return new Map(
    files.map((file) => [file.slice(0, -4), readFileSync(new URL(file, folder), "utf8")]),
  );
}
