import { z } from "zod";
import { SideporchError } from "../errors.js";
import { settingValue, type Setting } from "../settings.js";
import { channelName } from "../text.js";
import { validate } from "../validate.js";
import type { RunEntry, RunLog } from "./run-log.js";
import type { SavedData } from "./saved-data.js";
import type { Script, ScriptChanges, ScriptDraft, ScriptKind } from "./script-table.js";
import type { ScriptSummary, ScriptTable, Version } from "./script-table.js";

/** Commits a change, then waits for a running host to act on it. */
export type Save = <T>(work: () => T) => Promise<T>;

interface Parts {
  readonly table: ScriptTable;
  readonly runLog: RunLog;
  readonly data: SavedData;
  readonly save: Save;
  readonly isPublicChannel: (name: string) => Promise<boolean>;
}

const changesSchema = z
  .strictObject({
    name: z.string(),
    source: z.string(),
    description: z.string(),
    enabled: z.boolean(),
    settings: z.array(z.custom<Setting>()),
    settingValues: z.record(z.string(), settingValue.nullable()),
    savedBy: z.string(),
    savedWith: z.string(),
  })
  .partial();

const draftSchema = changesSchema.extend({
  kind: z.enum(["automation", "library"]).optional(),
  name: z.string(),
  source: z.string(),
});

/**
 * Automations and libraries. In a running host, a save resolves once the automations that it
 * affects have loaded again, so `lastError` then tells whether that worked.
 */
export class Scripts {
  readonly #parts: Parts;

  /** @internal */
  constructor(parts: Parts) {
    this.#parts = parts;
  }

  list(): ScriptSummary[] {
    return this.#parts.table.list().map((script) => this.#withNewestError(script));
  }

  /** Throws `NOT_FOUND` for an unknown id, as every method that takes one does. */
  get(id: number): Script {
    return this.#withNewestError(this.#parts.table.get(id));
  }

  /** The oldest script of that name. */
  find(kind: ScriptKind, name: string): Script | undefined {
    const script = this.#parts.table.find(kind, name);
    return script && this.#withNewestError(script);
  }

  async create(draft: ScriptDraft): Promise<Script> {
    const checked = validate(draftSchema, draft, "The script");
    await this.#requireChannels(checked.settings ?? [], checked);
    return this.get(await this.#parts.save(() => this.#parts.table.create(checked)));
  }

  async update(id: number, changes: ScriptChanges): Promise<Script> {
    const checked = validate(changesSchema, changes, "The changes");
    await this.#requireChannels(checked.settings ?? this.get(id).settings, checked);
    await this.#parts.save(() => this.#parts.table.update(id, checked));
    return this.get(id);
  }

  /** Deletes the script with its history, runs and saved data. */
  delete(id: number): Promise<void> {
    return this.#parts.save(() => this.#parts.table.delete(id));
  }

  /** Gives the automation a new webhook URL. The old one stops working. */
  async replaceToken(id: number): Promise<Script> {
    await this.#parts.save(() => this.#parts.table.replaceToken(id));
    return this.get(id);
  }

  /** The newest 50 versions, newest first. */
  history(id: number): Version[] {
    return this.#parts.table.versions(id);
  }

  /** Saves an earlier version anew. */
  async restore(id: number, versionId: number, savedBy?: string): Promise<Script> {
    const source = this.history(id).find((version) => version.id === versionId)?.source;
    if (source !== undefined) return this.update(id, { source, savedBy, savedWith: "restore" });
    throw new SideporchError("NOT_FOUND", `${this.get(id).name} has no version ${versionId}.`);
  }

  /** The newest 100 runs, newest first. */
  runs(id: number): RunEntry[] {
    return this.#parts.runLog.newest(this.get(id).id);
  }

  /** A copy of what the automation has saved with `sideporch.set`. */
  data(id: number): Map<string, string> {
    return this.#parts.data.copy(this.get(id).id);
  }

  #withNewestError<S extends ScriptSummary>(script: S): S {
    const lastError = this.#parts.runLog.unwrittenError(script.id);
    return lastError === undefined ? script : { ...script, lastError };
  }

  async #requireChannels(settings: readonly Setting[], changes: ScriptChanges): Promise<void> {
    for (const [name, value] of Object.entries(changes.settingValues ?? {})) {
      const isChannel = settings.some((it) => it?.name === name && it.type === "channel");
      if (!isChannel || typeof value !== "string") continue;
      if (await this.#parts.isPublicChannel(channelName(value))) continue;
      throw new SideporchError("INVALID_INPUT", `${name}: there is no public channel ${value}.`);
    }
  }
}
