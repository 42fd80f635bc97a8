/**
 * A folder of Lua scripts for any Node program, with Tilde's sandbox and limits.
 * @module
 */
export { defaultConfig, parseConfig, readConfig, type ScriptingConfig } from "./config.js";
export type { System } from "./folder/scripts-folder.js";
export { createTildeHost, type CommandInfo, type Payload, type TildeHost } from "./host.js";
export { formatLogEntry, type LogEntry, type ScriptErrorEvent } from "./log.js";
export type { EventTypes, TildeOptions } from "./options.js";
export { tildeReference } from "./script-api.js";
export type { Outcome } from "./session.js";
