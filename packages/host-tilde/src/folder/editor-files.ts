import { constants, ftruncateSync, lstatSync, readSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createIfMissing, withFile } from "./files.js";

/** Its first line tells our `definitions.lua` from a user's, so it must never change. */
const MARK = "-- Written by Tidelock at every load. Edits are lost.";

export interface EditorFiles {
  readonly definitions: string;
  /** The version of Lua that the engine runs. */
  readonly version: string;
}

/** Writes `definitions.lua` and gives `true`, unless a file that is not ours has that name. */
export function writeDefinitions(folder: string, { definitions }: EditorFiles): boolean {
  const path = join(folder, "definitions.lua");
  const text = `${MARK}\n${definitions}`;
  if (createIfMissing(path, text)) return true;
  if (!lstatSync(path).isFile()) return false;
  return withFile(path, constants.O_RDWR | constants.O_NOFOLLOW, (fd, file) => {
    // A second name is a link too.
    if (!file.isFile() || file.nlink > 1) return false;
    const head = Buffer.alloc(MARK.length * 2);
    readSync(fd, head, { position: 0 });
    if (!new TextDecoder().decode(head).startsWith(MARK)) return false;
    // Cut only afterwards: a file left empty by a crash would pass for a user's.
    writeFileSync(fd, text);
    ftruncateSync(fd, Buffer.byteLength(text));
    return true;
  });
}

export function writeLuarc(folder: string, { version }: EditorFiles): void {
  const settings = {
    "runtime.version": `Lua ${version}`,
    "runtime.path": ["?.lua", "?/init.lua"],
    "runtime.pathStrict": true,
    "runtime.builtin": { io: "disable", os: "disable", debug: "disable", utf8: "disable" },
    "workspace.checkThirdParty": false,
  };
  createIfMissing(join(folder, ".luarc.json"), `${JSON.stringify(settings, undefined, 2)}\n`);
}
