import { unwatchFile, watchFile } from "node:fs";
import { basename } from "node:path";
import { sideporchLimits, SideporchError } from "@tidelock/host-sideporch";
import type { ScriptKind, Store } from "@tidelock/host-sideporch";
import { UsageError } from "../../shared/exit.js";
import { readText } from "../../shared/files.js";
import { stderr, stdout } from "../../shared/terminal.js";
import { readSource, type Pairs } from "./common.js";
import { warnOfMissing } from "./sharing.js";

interface ServedFile {
  readonly path: string;
  readonly kind: ScriptKind | "shared";
  readonly name: string;
}

/** The files named on the command line of `serve`. Each is saved under its own name. */
export class ServedFiles {
  readonly #files: readonly ServedFile[];

  constructor(paths: readonly string[], libraries: Pairs) {
    this.#files = [
      ...libraries.map(([name, path]) => ({ path, kind: "library" as const, name })),
      ...paths.map((path) => ({
        path,
        kind: /\.json$/i.test(path) ? ("shared" as const) : ("automation" as const),
        name: basename(path).replace(/\.lua$/i, ""),
      })),
    ];
    const seen = new Set<string>();
    for (const { kind, name } of this.#files) {
      if (seen.has(kind + name)) throw new UsageError(`two files would both be saved as ${name}`);
      seen.add(kind + name);
    }
  }

  async saveAll(store: Store): Promise<void> {
    for (const file of this.#files) await save(store, file);
  }

  /** Polls, because editors that save by renaming lose a watch on the file. */
  watch(store: Store): void {
    for (const file of this.#files) {
      watchFile(file.path, { interval: 250 }, () => {
        save(store, file).then(
          () => stdout.line(`Saved ${file.path} again.`, "dim"),
          (error: Error) => stderr.line(`error: ${error.message}`, "red"),
        );
      });
    }
  }

  unwatch(): void {
    for (const { path } of this.#files) unwatchFile(path);
  }
}

async function save(store: Store, { path, kind, name }: ServedFile): Promise<void> {
  if (kind === "shared") return saveShared(store, path);
  const changes = { source: await readSource(path), enabled: true, savedWith: "file" };
  const old = store.scripts.find(kind, name);
  if (old) await store.scripts.update(old.id, changes);
  else await store.scripts.create({ ...changes, kind, name });
}

async function saveShared(store: Store, path: string): Promise<void> {
  const file = await readText(path, sideporchLimits.sharedFileBytes);
  const result = await store.import(file, { onClash: "replace" });
  warnOfMissing(result);
  for (const { id, name } of result.items.filter(({ kind }) => kind === "automation")) {
    await store.scripts.update(id, { enabled: true }).catch((error: unknown) => {
      if (!(error instanceof SideporchError)) throw error;
      stderr.line(`${name}: ${error.message} See tidelock sideporch configure --help.`, "yellow");
    });
  }
}
