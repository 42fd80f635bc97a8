import { constants, existsSync, lstatSync, mkdirSync, readFileSync, realpathSync } from "node:fs";
import type { Stats } from "node:fs";
import { join, resolve, sep } from "node:path";
import { defaultLimits, type Text } from "@tidelock/core";
import { encodeSource } from "../utf16/source.js";
import { createIfMissing, errorCode, locate, withFile } from "./files.js";
import type { Watcher } from "./watcher.js";

export type EntryFile = "keybind.lua" | "init.lua";

/** What the rules for links depend on. */
export interface System {
  /** As `process.platform` gives it. */
  readonly platform: string;
  /** Who must own the target of a link. */
  readonly userId: number | undefined;
}

export interface FolderOptions {
  readonly path: string;
  readonly builtIn: Readonly<Record<EntryFile, string>>;
  readonly system: System;
  readonly watcher: Watcher | undefined;
  readonly warn: (text: string) => void;
}

/** A file is there, but must not or cannot run. */
export class ScriptRefused extends Error {}

const GROUP_OR_OTHERS_WRITE = 0o022;
const MAX_MODULE_NAME_LENGTH = 1024;
const utf8 = new TextDecoder("utf-8", { fatal: true });

/** The only way from a script to the disk. */
export class ScriptsFolder {
  readonly path: string;
  readonly #options: FolderOptions;
  /** The folder's real path, ending in a separator. Unset if there is no such folder. */
  #root: string | undefined;

  constructor(options: FolderOptions) {
    this.path = resolve(options.path);
    this.#options = options;
  }

  /** Makes the folder and its entry files if they are missing. */
  create(): void {
    this.tryToWrite(() => {
      mkdirSync(this.path, { recursive: true });
      for (const [name, text] of Object.entries(this.#options.builtIn)) {
        createIfMissing(join(this.path, name), text);
      }
    });
  }

  /** Call it before each load: the folder may be a link that now leads elsewhere. */
  refresh(): void {
    this.#options.watcher?.forget();
    this.#root = existsSync(this.path) ? join(realpathSync.native(this.path), sep) : undefined;
  }

  tryToWrite(write: () => void): void {
    try {
      write();
    } catch (error) {
      if (errorCode(error) === undefined) throw error;
      this.#options.warn(`cannot write to the scripts folder: ${(error as Error).message}`);
    }
  }

  builtIn(name: EntryFile): Text {
    return encodeSource(this.#options.builtIn[name]);
  }

  readEntry(name: EntryFile): Text | ScriptRefused {
    const path = join(this.path, name);
    const { system, watcher } = this.#options;
    const refuseLink = (reason: string): ScriptRefused =>
      new ScriptRefused(`${name} is not run: it is a symbolic link, and ${reason}`);
    watcher?.watch(path);
    let isLink = false;
    try {
      isLink = lstatSync(path).isSymbolicLink();
      if (isLink && system.platform === "win32") {
        return refuseLink("links are not followed on Windows");
      }
      // If the file has become a link since, opening it fails.
      return withFile(path, isLink ? constants.O_RDONLY : constants.O_NOFOLLOW, (fd, file) => {
        const fault = isLink ? faultOfTarget(file, system) : undefined;
        return fault ? refuseLink(`its target ${fault}`) : readSource(name, fd, file);
      });
    } catch (error) {
      const code = errorCode(error);
      if (code === undefined) throw error;
      const isMissing = code === "ENOENT" || code === "ENOTDIR";
      if (isLink) return refuseLink(`its target ${isMissing ? "is missing" : `gives ${code}`}`);
      return isMissing ? this.builtIn(name) : new ScriptRefused(`${name} cannot be read: ${code}`);
    }
  }

  /** Gives `undefined` if the folder has no such module, whatever may lie outside it. */
  readModule(name: string): { source: Text; file: string } | undefined {
    if (name.length > MAX_MODULE_NAME_LENGTH) return undefined;
    // Every dot is a separator, so no part can be `..`.
    const parts = name.split(/[./]/);
    if (parts.some((part) => part === "" || /[\\:\0]/.test(part))) return undefined;
    for (const file of [`${parts.join("/")}.lua`, `${parts.join("/")}/init.lua`]) {
      const source = this.#readInside(file);
      if (source instanceof ScriptRefused) throw source;
      if (source !== undefined) return { source, file };
    }
    return undefined;
  }

  #readInside(name: string): Text | ScriptRefused | undefined {
    const root = this.#root;
    if (root === undefined) return undefined;
    const { system, watcher } = this.#options;
    const path = root + name;
    try {
      return withFile(path, constants.O_RDONLY, (fd, file) => {
        watcher?.watch(path, file);
        const isInside = file.isFile() && locate(fd, file, path, system.platform)?.startsWith(root);
        return isInside ? readSource(name, fd, file) : undefined;
      });
    } catch (error) {
      if (errorCode(error) === undefined) throw error;
      // Even the kind of failure would tell a script about what a link leads to.
      watcher?.watch(path);
      return undefined;
    }
  }
}

function faultOfTarget(file: Stats, { userId }: System): string | undefined {
  if (!file.isFile()) return "is not a regular file";
  if (file.uid !== userId) return "belongs to another user";
  return file.mode & GROUP_OR_OTHERS_WRITE ? "can be written by group or others" : undefined;
}

function readSource(name: string, fd: number, file: Stats): Text | ScriptRefused {
  if (!file.isFile()) return new ScriptRefused(`${name} is not a regular file`);
  const { sourceBytes } = defaultLimits;
  if (file.size > sourceBytes) {
    return new ScriptRefused(`${name} is larger than the limit of ${sourceBytes} bytes`);
  }
  const bytes = readFileSync(fd);
  try {
    return encodeSource(utf8.decode(bytes).replace(/^#.*/, ""));
  } catch {
    return new ScriptRefused(`${name} is not UTF-8 text; save it as UTF-8`);
  }
}
