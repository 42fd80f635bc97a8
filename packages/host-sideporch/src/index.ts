/**
 * Runs Sideporch chat automations unchanged, each on its own thread.
 * @module
 */
export { MemoryChat, type MemoryChatOptions, type MemoryMessage } from "./chat/memory-chat.js";
export type { Author, AutomationAuthor, Awaitable, Button, Channel } from "./chat/port.js";
export type { ChatEvent, ChatInbox, ChatPort, CommandInput, Delivery } from "./chat/port.js";
export type { Message, Person } from "./chat/port.js";
export { nextCronRun } from "./cron.js";
export { sideporchDefinitions, sideporchReference } from "./definitions.js";
export { SideporchError, type SideporchErrorCode } from "./errors.js";
export type { RunListener } from "./host/fleet.js";
export { createHost, type AutomationStatus, type Host, type HostOptions } from "./host/host.js";
export type { Command } from "./host/router.js";
export { webhookPath } from "./host/webhooks.js";
export { isInternalAddress } from "./http/guard.js";
export { limits as sideporchLimits } from "./limits.js";
export type { Setting, SettingValue, SettingValues } from "./settings.js";
export type { ExportOptions } from "./sharing/export.js";
export { readSharedFile, type SharedFile, type SharedItem } from "./sharing/file.js";
export type { ClashChoice, ImportedItem, ImportOptions, ImportResult } from "./sharing/import.js";
export type { RunEntry } from "./store/run-log.js";
export type { Script, ScriptChanges, ScriptDraft, ScriptKind } from "./store/script-table.js";
export type { ScriptSummary, Version } from "./store/script-table.js";
export type { Scripts } from "./store/scripts.js";
export type { SecretInfo, Secrets } from "./store/secrets.js";
export { openStore, type Config, type Store, type StoreOptions } from "./store/store.js";
export { checkSyntax, type Diagnostic } from "./testing/syntax.js";
export {
  testScript,
  type TestInput,
  type TestOptions,
  type TestReport,
} from "./testing/test-run.js";
export type { TestTrigger } from "./testing/triggers.js";
export type { EngineModule } from "./thread/engine.js";
export type { CommandInfo } from "./thread/protocol.js";
