import { createRequire } from "node:module";
import { dirname } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { Engine } from "@tidelock/core";
import { messageOf, SideporchError } from "../errors.js";

/**
 * A module whose default export makes a Lua engine: a URL, or a package name or path as the working
 * directory resolves it. Each thread imports it for itself.
 */
export type EngineModule = string | URL;

export async function loadEngine(module: EngineModule): Promise<{ url: string; engine: Engine }> {
  if (typeof module !== "string" && !(module instanceof URL)) {
    const message =
      "Automations run on threads, so name the engine's module instead of passing an engine, " +
      'as in { engine: "@tidelock/engine-wasmoon" }.';
    throw new SideporchError("INVALID_ENGINE", message);
  }
  const loaded = await importEngine(String(module)).catch((cause: unknown) => {
    const reason = messageOf(cause).split("\n", 1)[0];
    throw new SideporchError("INVALID_ENGINE", `Cannot load the engine ${module}: ${reason}`, {
      cause,
    });
  });
  const { name, language } = loaded.engine.manifest;
  if (language === "lua") return loaded;
  const message = `Sideporch automations are Lua, and the engine ${name} runs ${language}.`;
  throw new SideporchError("INVALID_ENGINE", message);
}

async function importEngine(specifier: string): Promise<{ url: string; engine: Engine }> {
  const paths = [process.cwd(), dirname(fileURLToPath(import.meta.url))];
  const url = /^(file|data):/.test(specifier)
    ? specifier
    : pathToFileURL(createRequire(import.meta.url).resolve(specifier, { paths })).href;
  const { default: make } = (await import(url)) as { default?: unknown };
  const engine = typeof make === "function" ? ((await make()) as Engine | undefined) : undefined;
  if (!engine?.manifest) throw new Error("its default export does not make an engine");
  return { url, engine };
}
