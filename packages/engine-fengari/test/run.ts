import { spawnSync } from "node:child_process";
import { createRuntime, describeError } from "@tidelock/core";
import { fengari } from "@tidelock/engine-fengari";

export const MiB = 2 ** 20;

/** Roomy enough that a loaded machine stops nothing. */
export function runtimeWith({ limits = {}, ...options } = {}) {
  return createRuntime({
    engine: fengari(),
    limits: { instructions: 1e9, timeMs: 50_000, ...limits },
    ...options,
  });
}

export const runtime = await runtimeWith();

export function valuesOf(result) {
  if (result.status !== "ok") throw new Error(describeError(result.error));
  return result.values;
}

export async function evaluate(source, options?) {
  return valuesOf(await runtime.run(source, options));
}

export const hasNativeLua = spawnSync("lua5.4", ["-v"]).status === 0;

export function printedByNativeLua(source) {
  const { stdout, stderr } = spawnSync("lua5.4", ["-"], { input: source, encoding: "utf8" });
  if (stderr) throw new Error(stderr);
  return stdout.split("\n").slice(0, -1);
}
