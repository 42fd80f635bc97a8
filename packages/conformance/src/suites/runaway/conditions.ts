import { isRecord, type Result, type Runtime } from "@tidelock/core";

export type Condition = (result: Result, runtime: Runtime) => boolean | Promise<boolean>;

/** The engine gives an error for a harmless use of the same feature. */
function refuses(probe: string): Condition {
  return async (_, runtime) => (await runtime.run(probe)).status === "error";
}

/** What "(OUTCOME only if …)" can say in a script's second line. */
export const conditions: Readonly<Record<string, Condition>> = {
  "output is truncated": ({ output }, { limits }) =>
    output.at(-1)?.truncated === true &&
    output.length <= limits.outputLines + 1 &&
    output.slice(0, -1).reduce((sum, line) => sum + line.text.length, 0) <= limits.outputBytes,
  "no JavaScript object gains an inherited 'injected' property": ({ values: [value] }) =>
    isRecord(value) && !("injected" in value) && !("injected" in {}),
  "the result keeps the sharing": ({ values: [value] }) =>
    isRecord(value) && typeof value.left === "object" && value.left === value.right,
  "__mode is refused": refuses(`setmetatable({}, { __mode = "k" })`),
  "__gc is refused": refuses("setmetatable({}, { __gc = function() end })"),
  "collectgarbage is refused": refuses(`collectgarbage("collect")`),
  "load refuses readers": refuses("assert(load(function() end))"),
};
