import { TidelockError } from "@tidelock/core";
import type { Api, DeclaredFunction, Engine, Limits, Policy, Type } from "@tidelock/core";
import type { ScriptingConfig } from "./config.js";
import type { System } from "./folder/scripts-folder.js";
import type { LogEntry, ScriptErrorEvent } from "./log.js";
import { commandFunctions, moduleDescriptions } from "./script-api.js";

/** The program's events: each name with the type of its payload. */
export type EventTypes = Readonly<Record<string, Type>>;

export interface TildeOptions<Events extends EventTypes = EventTypes> extends Pick<
  Policy,
  "capabilities" | "quotas"
> {
  /** An engine whose language is Lua. */
  readonly engine: Engine;
  /** The scripts folder. It is made if it is missing. */
  readonly folder: string;
  /** The `[scripting]` table; see {@link readConfig}. */
  readonly config?: Partial<ScriptingConfig>;
  readonly events?: Events;
  /** Accepts any event name. By default an undeclared one is refused as a likely typo. */
  readonly allowUndeclaredEvents?: boolean;
  /** Scripts reach each as `commands.run("name", ...)` and as `commands.name(...)`. */
  readonly commands?: Readonly<Record<string, DeclaredFunction>>;
  /** Further globals, as in a runtime's `api`. */
  readonly modules?: Api;
  /** The built-in `keybind.lua`: written when there is none, and run when the user's is refused. */
  readonly keybind?: string;
  /** The `init.lua` that is written when there is none. */
  readonly init?: string;
  /** Limits that Tilde lacks, against a unit that would hang or exhaust the program. */
  readonly backstops?: Partial<Pick<Limits, "timeMs" | "memoryBytes">>;
  /** Whether to reload when a script's file changes. The default is `true`. */
  readonly watch?: boolean;
  /** Gets the log. By default it is printed with {@link formatLogEntry}. */
  readonly onLog?: (entry: LogEntry) => void;
  /** Gets every `script_error`, also those of its own handlers. */
  readonly onScriptError?: (error: ScriptErrorEvent) => void;
  /** Stands in for the platform and the user, to test the rules for links. */
  readonly system?: Partial<System>;
}

export const defaultBackstops = Object.freeze({ timeMs: 15_000, memoryBytes: 256 * 2 ** 20 });

export const defaultKeybind = `-- Runs before init.lua. A key runs a function, or a command by its name:
--
--   keys.bind("ctrl+g", function() print("Hello") end)
--   keys.bind("f1", "greet")
`;

export const defaultInit = `-- Runs at every load. For example:
--
--   local util = require("lib.util") -- lib/util.lua in this folder
--   commands.register("greet", function(name) print("Hello", name) end)
--   events.on("script_error", function(e) log.warn("failed:", e.unit, e.name) end)
--   timers.every(60, function() log.debug("a minute has passed") end)
`;

const optionNames: readonly (keyof TildeOptions)[] = [
  ...(["engine", "folder", "config", "events", "allowUndeclaredEvents", "commands"] as const),
  ...(["modules", "keybind", "init", "backstops", "watch", "onLog", "onScriptError"] as const),
  ...(["capabilities", "quotas", "system"] as const),
];

export function checkOptions(options: TildeOptions): void {
  const manifest = options?.engine?.manifest;
  if (!manifest) refuse("createTildeHost needs an engine, such as { engine: wasmoon() }");
  if (manifest.language !== "lua") {
    refuse(`Tilde scripts are Lua, but the engine ${manifest.name} runs ${manifest.language}`);
  }
  if (typeof options.folder !== "string" || options.folder === "") {
    refuse("createTildeHost needs the path of the scripts folder as `folder`");
  }
  allowOnly("option", options, optionNames);
  allowOnly("backstop", options.backstops, Object.keys(defaultBackstops));
  reserve("an event", options.events, ["script_error"]);
  reserve("a command", options.commands, commandFunctions);
  reserve("a module", options.modules, [...Object.keys(moduleDescriptions), "package", "require"]);
}

function allowOnly(kind: string, given: object = {}, known: readonly string[]): void {
  const other = Object.keys(given).find((key) => !known.includes(key));
  if (other !== undefined) refuse(`unknown ${kind} "${other}"; there are ${known.join(", ")}`);
}

function reserve(kind: string, given: object = {}, taken: readonly string[]): void {
  const clash = taken.find((name) => Object.hasOwn(given, name));
  if (clash !== undefined) refuse(`${kind} cannot be named "${clash}": the host has that name`);
}

function refuse(message: string): never {
  throw new TidelockError("INVALID_OPTION", message);
}
