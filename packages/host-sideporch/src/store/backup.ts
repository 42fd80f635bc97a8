import { chmod, copyFile, mkdir, open, readdir, rename, rm } from "node:fs/promises";
import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import AsyncSqlite from "libsql/promise";
import { SideporchError } from "../errors.js";
import { KEY_FILE } from "./key-file.js";

/** Copies a consistent snapshot into `directory`, off this thread and while writes go on. */
export async function backUp(
  databasePath: string,
  keyPath: string | undefined,
  directory: string,
): Promise<void> {
  await mkdir(directory, { recursive: true, mode: 0o700 });
  if ((await readdir(directory)).length > 0) {
    throw new SideporchError(
      "INVALID_INPUT",
      `${directory} is not empty; back up to a new folder.`,
    );
  }
  const target = join(directory, basename(databasePath));
  // Under another name until it is whole, so that an interrupted backup is not taken for one.
  const partial = `${target}.partial`;
  const source = new AsyncSqlite(databasePath, {});
  try {
    await source.exec(`VACUUM INTO '${partial.replaceAll("'", "''")}'`);
    await secure(partial);
    if (keyPath !== undefined && existsSync(keyPath)) {
      await copyFile(keyPath, join(directory, KEY_FILE));
      await secure(join(directory, KEY_FILE));
    }
    await rename(partial, target);
  } finally {
    source.close();
    await rm(partial, { force: true });
  }
}

async function secure(path: string): Promise<void> {
  await chmod(path, 0o600);
  const file = await open(path, "r+");
  await file.sync().finally(() => file.close());
}
