import type { Engine } from "@tidelock/core";
import { Option } from "commander";

const engineNames = ["wasmoon", "fengari", "quickjs"] as const;
export type EngineName = (typeof engineNames)[number];

export interface EngineOptions {
  readonly engine?: EngineName;
}

/** `--engine NAME`, which gives a command its {@link EngineOptions}. */
export function engineOption(): Option {
  const help = "the default is quickjs for a .js file, otherwise wasmoon";
  return new Option("--engine <name>", help).choices(engineNames);
}

/** The engine that was asked for, or else the one for the script's file name. */
export function chooseEngine({ engine }: EngineOptions, file = ""): EngineName {
  return engine ?? (/\.[cm]?js$/i.test(file) ? "quickjs" : "wasmoon");
}

/** The engine's module, for a host that loads it on other threads. */
export function engineUrl(name: EngineName): string {
  return import.meta.resolve(`@tidelock/engine-${name}`);
}

export async function loadEngine(name: EngineName): Promise<Engine> {
  // Named in full, so that scripts/bundle.js takes it in.
  const loading = name === "wasmoon" ? import("@tidelock/engine-wasmoon") : import(engineUrl(name));
  const module = (await loading) as { default(): Engine };
  if (name === "quickjs") await optimiseLater();
  return module.default();
}

/**
 * QuickJS's interpreter is so large that V8 starts optimising it during set-up, and the process
 * cannot exit until that is done. With this, only a script that keeps it busy starts that work.
 */
async function optimiseLater(): Promise<void> {
  (await import("node:v8")).setFlagsFromString("--wasm-tiering-budget=100000000");
}
