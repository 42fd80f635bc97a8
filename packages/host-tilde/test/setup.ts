import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fengari } from "@tidelock/engine-fengari";
import { wasmoon } from "@tidelock/engine-wasmoon";
import { createTildeHost, formatLogEntry } from "@tidelock/host-tilde";
import type { ScriptErrorEvent, TildeOptions } from "@tidelock/host-tilde";
import { onTestFinished } from "vitest";

export const engines = { wasmoon, fengari };

export type Files = Record<string, string | Buffer>;

export function write(folder: string, files: Files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content, { mode: 0o644 });
  }
}

/** A scripts folder in a temporary one, so that `../` is safe to write to. */
export function folderOf(files: Files = {}) {
  const root = mkdtempSync(join(tmpdir(), "tidelock-tilde-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const folder = join(root, "scripts");
  mkdirSync(folder);
  write(folder, files);
  return folder;
}

/** A host on these files, or on this `init.lua`, that is closed when the test ends. */
export async function start(files: Files | string, options: Partial<TildeOptions> = {}) {
  const folder =
    options.folder ?? folderOf(typeof files === "string" ? { "init.lua": files } : files);
  const log: string[] = [];
  const errors: ScriptErrorEvent[] = [];
  const host = await createTildeHost({
    engine: wasmoon(),
    allowUndeclaredEvents: true,
    watch: false,
    onLog: (entry) => log.push(formatLogEntry(entry)),
    onScriptError: (error) => errors.push(error),
    ...options,
    folder,
  });
  onTestFinished(() => host.close());
  return { host, folder, log, errors };
}
