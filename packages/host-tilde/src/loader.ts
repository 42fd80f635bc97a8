import { createRuntime, luaDefinitions } from "@tidelock/core";
import type { ScriptingConfig } from "./config.js";
import { writeDefinitions, writeLuarc, type EditorFiles } from "./folder/editor-files.js";
import { ScriptsFolder } from "./folder/scripts-folder.js";
import type { Watcher } from "./folder/watcher.js";
import type { Log } from "./log.js";
import { defaultBackstops, defaultInit, defaultKeybind, type TildeOptions } from "./options.js";
import { prelude, preludeGlobal, removedGlobals } from "./prelude.js";
import type { ProgramApi } from "./program-api.js";
import { moduleDescriptions, preludeApi, scriptApi } from "./script-api.js";
import { Session, type Surroundings } from "./session.js";

interface Parts extends Pick<Surroundings, "scheduler" | "log" | "onStateLost"> {
  readonly config: ScriptingConfig;
  readonly program: ProgramApi;
  readonly watcher: Watcher | undefined;
}

/** Readies the folder and opens a session that has yet to load. */
export type Loader = (cause: "request" | "change") => Session;

/** Starts the engine. */
export async function createLoader(options: TildeOptions, parts: Parts): Promise<Loader> {
  const { engine, capabilities, quotas, backstops, onScriptError } = options;
  const { events = {}, allowUndeclaredEvents = false, commands = {}, modules = {} } = options;
  const { config, program, watcher, log } = parts;
  const declared = { events, allowUndeclaredEvents, commands, modules };
  const bound = { ...declared, commands: program.bind(commands), modules: program.bind(modules) };
  const runtime = await createRuntime<Session>({
    engine,
    api: { ...scriptApi(bound), [preludeGlobal]: preludeApi },
    prelude,
    removeGlobals: removedGlobals,
    capabilities,
    quotas,
    limits: {
      instructions: config.max_instructions,
      timeMs: backstops?.timeMs ?? defaultBackstops.timeMs,
      memoryBytes: backstops?.memoryBytes ?? defaultBackstops.memoryBytes,
      // Tilde caps `string.rep` alone, in UTF-16 units; memory bounds any other string.
      stringBytes: Infinity,
    },
  });
  const folder = new ScriptsFolder({
    path: options.folder,
    builtIn: {
      "keybind.lua": options.keybind ?? defaultKeybind,
      "init.lua": options.init ?? defaultInit,
    },
    system: { platform: process.platform, userId: process.getuid?.(), ...options.system },
    watcher,
    warn: (text) => log.warn(text),
  });
  const editorFiles = config.write_definitions && {
    definitions: luaDefinitions(scriptApi(declared), { descriptions: moduleDescriptions }),
    version: engine.manifest.version,
  };
  const programCommands = new Set(Object.keys(commands));
  return (cause) => {
    // Someone who has just removed a file may be about to put another in its place.
    if (cause === "request") folder.create();
    folder.refresh();
    if (editorFiles) writeEditorFiles(folder, editorFiles, log);
    return new Session({ ...parts, runtime, folder, programCommands, onScriptError });
  };
}

function writeEditorFiles(folder: ScriptsFolder, files: EditorFiles, log: Log): void {
  folder.tryToWrite(() => writeLuarc(folder.path, files));
  folder.tryToWrite(() => {
    if (writeDefinitions(folder.path, files)) return;
    log.warn("definitions.lua is left as it is: it is a link, or Tidelock did not write it");
  });
}
