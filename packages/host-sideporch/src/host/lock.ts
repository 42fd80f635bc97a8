import { join } from "node:path";
import Sqlite from "libsql";
import { SideporchError } from "../errors.js";
import { isBusy } from "../store/database.js";

/**
 * Keeps a second host off a directory, where every timer would fire twice, and gives the function
 * that lets go. SQLite's lock ends with its process, so a crash leaves none behind.
 */
export function lockDirectory(directory: string): () => void {
  const lock = new Sqlite(join(directory, "host.lock"));
  try {
    lock.exec("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE");
  } catch (error) {
    lock.close();
    if (!isBusy(error)) throw error;
    throw new SideporchError("DIRECTORY_IN_USE", `Another host is running on ${directory}.`);
  }
  return () => {
    lock.exec("ROLLBACK");
    lock.close();
  };
}
