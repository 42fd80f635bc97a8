import { closeSync, constants, existsSync, fstatSync, lstatSync, openSync } from "node:fs";
import { readlinkSync, realpathSync, writeFileSync, type Stats } from "node:fs";

// Without these, opening a pipe would block the program and opening a terminal could adopt it.
const harmless = constants.O_NONBLOCK | constants.O_NOCTTY;
let hasProcFiles: boolean | undefined;

/** Opens a file for `use`, whose checks then hold for that file whatever becomes of the path. */
export function withFile<T>(path: string, flags: number, use: (fd: number, file: Stats) => T): T {
  const fd = openSync(path, flags | harmless);
  try {
    return use(fd, fstatSync(fd));
  } finally {
    closeSync(fd);
  }
}

/** Where the file that was opened through `path` really lies, or `undefined` if it has moved. */
export function locate(
  fd: number,
  file: Stats,
  path: string,
  platform: string,
): string | undefined {
  if (platform === "linux" && (hasProcFiles ??= existsSync("/proc/self/fd"))) {
    return readlinkSync(`/proc/self/fd/${fd}`);
  }
  const real = realpathSync.native(path);
  const found = lstatSync(real);
  return found.dev === file.dev && found.ino === file.ino ? real : undefined;
}

/** Creates a file, unless there is anything at all by that name, even a link that leads nowhere. */
export function createIfMissing(path: string, text: string): boolean {
  if (lstatSync(path, { throwIfNoEntry: false })) return false;
  try {
    writeFileSync(path, text, { flag: "wx" });
    return true;
  } catch (error) {
    if (errorCode(error) === "EEXIST") return false;
    throw error;
  }
}

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}
