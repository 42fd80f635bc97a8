import { fromBytes } from "@tidelock/core/engine";
import type { Needs } from "../../case.js";
import type { Scenario } from "../../scenario/scenario.js";
import { bytesOf, scriptsIn, type CaseFile } from "../case-files.js";
import { lua54, wideIntegers } from "../contract/common.js";
import { values as folder } from "../embedded.js";

const needs: Readonly<Record<string, Needs>> = {
  "integers-64-bit": wideIntegers,
  // Before 5.4, arithmetic on a string always gives a float.
  "integer-or-float": lua54,
};

/** `NAME.out` is the exact output of `NAME.lua`, and `NAME.js.out` that of `NAME.js`. */
function outputOf({ fileName }: CaseFile): Uint8Array {
  const outputName = `${fileName.replace(/\.lua$/, "")}.out`;
  const output = folder[outputName];
  if (output === undefined) throw new Error(`cases/values has no ${outputName}`);
  return bytesOf(output);
}

export const printed: Scenario[] = scriptsIn(folder).map(([name, files]) => {
  const each = <T>(read: (file: CaseFile) => T): Record<string, T> =>
    Object.fromEntries(Object.entries(files).map(([language, file]) => [language, read(file)]));
  return {
    id: `printed/${name}`,
    behaviour: Object.values(files)[0]!.comments[0]!,
    needs: needs[name],
    run: each((file) => file.bytes),
    expectIn: each((file) => ({ stdout: fromBytes(outputOf(file)) })),
  };
});
