import type { Suite } from "../../case.js";
import type { TildeCase } from "./case.js";
import { runCase } from "./driver.js";
import { editorCases } from "./editor.js";
import { errorCases } from "./errors.js";
import { folderCases } from "./folder.js";
import { libraryCases } from "./libraries.js";
import { stringCases } from "./strings.js";
import { unitCases } from "./units.js";

export const suite: Suite<TildeCase> = {
  name: "tilde",
  source: "tilde",
  cases: [libraryCases, unitCases, stringCases, errorCases, folderCases, editorCases].flat(),
  script({ files }, language) {
    if (language !== "lua") return undefined;
    const sections = Object.entries(files).map(([path, text]) => `-- ${path}\n${text}`);
    return sections.join("\n\n") || "-- an empty folder";
  },
  run: runCase,
};
