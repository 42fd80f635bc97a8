import { toDisplayText } from "@tidelock/core";

const languageOfExtension: Readonly<Record<string, string>> = { lua: "lua", js: "javascript" };

/** A script under `cases/`. */
export interface CaseFile {
  readonly fileName: string;
  readonly bytes: Uint8Array;
  /** The text of the comments on its first two lines. */
  readonly comments: readonly string[];
}

export function bytesOf(embedded: string): Uint8Array {
  return Uint8Array.from(embedded, (character) => character.charCodeAt(0));
}

/** A folder's scripts by case and language: `NAME.lua` and `NAME.js` are one case, Lua first. */
export function scriptsIn(
  folder: Readonly<Record<string, string>>,
): [name: string, files: Record<string, CaseFile>][] {
  const cases = new Map<string, Record<string, CaseFile>>();
  for (const [extension, language] of Object.entries(languageOfExtension)) {
    for (const [fileName, embedded] of Object.entries(folder)) {
      if (!fileName.endsWith(`.${extension}`)) continue;
      const name = fileName.slice(0, -extension.length - 1);
      const bytes = bytesOf(embedded);
      const file = { fileName, bytes, comments: commentsOf(bytes) };
      cases.set(name, { ...cases.get(name), [language]: file });
    }
  }
  return [...cases];
}

function commentsOf(bytes: Uint8Array): string[] {
  const lines = toDisplayText(bytes).split("\n", 2);
  return lines.flatMap((line) => /^(?:--|\/\/) (.*)/.exec(line.trim())?.[1] ?? []);
}
