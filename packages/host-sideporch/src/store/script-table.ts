import { randomBytes } from "node:crypto";
import { z } from "zod";
import { SideporchError } from "../errors.js";
import { limits } from "../limits.js";
import { changeValues, identifier, requireComplete, settingList } from "../settings.js";
import type { Setting, SettingValue, SettingValues } from "../settings.js";
import { cut } from "../text.js";
import { validate } from "../validate.js";
import type { Database } from "./database.js";

export type ScriptKind = "automation" | "library";

/** An automation or a library, without its source. */
export interface ScriptSummary {
  readonly id: number;
  readonly kind: ScriptKind;
  readonly name: string;
  readonly description: string;
  /** Always false for a library. */
  readonly enabled: boolean;
  /** The last part of `/hooks/automations/TOKEN`. */
  readonly webhookToken: string;
  readonly settings: readonly Setting[];
  readonly settingValues: SettingValues;
  /** Rises with each save that changes how the script runs. */
  readonly revision: number;
  /** The newest error since the last save. */
  readonly lastError: string | null;
}

export interface Script extends ScriptSummary {
  readonly source: string;
}

/** What a save may change. Fields that are left out stay as they are. */
export interface ScriptChanges {
  readonly name?: string;
  readonly source?: string;
  readonly description?: string;
  readonly enabled?: boolean;
  readonly settings?: readonly Setting[];
  /** Merged over the saved values. `null` goes back to the default. */
  readonly settingValues?: Readonly<Record<string, SettingValue | null>>;
  /** Who saved it, for the history. */
  readonly savedBy?: string;
  /** What it was saved with, for the history. The default is `editor`. */
  readonly savedWith?: string;
}

/** A new script: by default an automation that is switched on. */
export interface ScriptDraft extends ScriptChanges {
  readonly kind?: ScriptKind;
  readonly name: string;
  readonly source: string;
}

/** One entry of a script's history, with Sideporch's field names. */
export interface Version {
  readonly id: number;
  readonly source: string;
  readonly saved_by: string | null;
  readonly saved_with: string;
  /** Unix milliseconds. */
  readonly saved_at: number;
}

export const sourceTooLong = "Keep the script under 100 kB.";

export function fitsSourceLimit(source: string): boolean {
  return Buffer.byteLength(source) <= limits.sourceBytes;
}

export const scriptNames: Record<ScriptKind, z.ZodType<string>> = {
  automation: z
    .string()
    .transform((name) => cut(name.trim(), limits.nameChars).trimEnd())
    .refine((name) => name !== "", "an automation needs a name"),
  library: z.string().trim().pipe(identifier),
};

const summaryFields = `'id', id, 'kind', kind, 'name', name, 'description', description,
  'enabled', json(iif(enabled, 'true', 'false')), 'webhookToken', webhook_token,
  'settings', json(settings), 'settingValues', json(setting_values), 'revision', revision,
  'lastError', last_error`;
const selectScript = `SELECT json_object(${summaryFields}, 'source',
  (SELECT source FROM versions WHERE script_id = scripts.id ORDER BY id DESC LIMIT 1)) FROM scripts`;

/** The scripts and their history. Changes must be made inside a `Database.write`. */
export class ScriptTable {
  constructor(private readonly db: Database) {}

  list(): ScriptSummary[] {
    return this.db.all(`SELECT json_object(${summaryFields}) FROM scripts ORDER BY id`);
  }

  get(id: number): Script {
    const script = this.db.one<Script>(`${selectScript} WHERE id = ?`, Number(id));
    if (script) return script;
    throw new SideporchError("NOT_FOUND", `There is no script with the id ${id}.`);
  }

  find(kind: ScriptKind, name: string): Script | undefined {
    const sql = `${selectScript} WHERE kind = ? AND name = ? ORDER BY id LIMIT 1`;
    return this.db.one(sql, String(kind), String(name));
  }

  versions(id: number): Version[] {
    return this.db.all(
      `SELECT json_object('id', id, 'source', source, 'saved_by', saved_by, 'saved_with',
        saved_with, 'saved_at', saved_at) FROM versions WHERE script_id = ? ORDER BY id DESC`,
      this.get(id).id,
    );
  }

  create({ kind = "automation", enabled = true, ...draft }: ScriptDraft): number {
    const id = this.db.run(
      `INSERT INTO scripts (kind, name, description, enabled, webhook_token, settings,
        setting_values, revision) VALUES (?, '', '', 0, ?, '[]', '{}', 0)`,
      kind,
      newToken(),
    );
    this.update(id, { ...draft, enabled });
    return id;
  }

  update(id: number, changes: ScriptChanges): void {
    const old = this.get(id);
    const name = validate(scriptNames[old.kind], changes.name ?? old.name, "The name");
    if (old.kind === "library" && name !== old.name && this.find("library", name)) {
      throw new SideporchError("INVALID_INPUT", `There is already a library named ${name}.`);
    }
    const settings = validate(settingList, changes.settings ?? old.settings, "The settings");
    const values = changeValues(settings, old.settingValues, changes.settingValues ?? {});
    const enabled = old.kind === "automation" && (changes.enabled ?? old.enabled);
    if (enabled) requireComplete(settings, values);
    const { source } = changes;
    if (source !== undefined && source !== old.source) this.#addVersion(old.id, source, changes);
    const reloads = source ?? changes.enabled ?? changes.settings ?? changes.settingValues;
    this.db.run(
      `UPDATE scripts SET name = ?, description = ?, enabled = ?, settings = ?, setting_values = ?,
        revision = ?, last_error = ? WHERE id = ?`,
      name,
      changes.description ?? old.description,
      Number(enabled),
      JSON.stringify(settings),
      JSON.stringify(values),
      old.revision + (reloads === undefined ? 0 : 1),
      reloads === undefined ? old.lastError : null,
      old.id,
    );
  }

  replaceToken(id: number): void {
    this.db.run("UPDATE scripts SET webhook_token = ? WHERE id = ?", newToken(), this.get(id).id);
  }

  delete(id: number): void {
    this.db.run("DELETE FROM scripts WHERE id = ?", this.get(id).id);
  }

  #addVersion(id: number, source: string, { savedBy, savedWith }: ScriptChanges): void {
    if (!fitsSourceLimit(source)) throw new SideporchError("INVALID_INPUT", sourceTooLong);
    this.db.run(
      `INSERT INTO versions (script_id, saved_by, saved_with, saved_at, source)
        VALUES (?, ?, ?, ?, ?)`,
      ...[id, savedBy ?? null, savedWith ?? "editor", Date.now(), source],
    );
    this.db.run(
      `DELETE FROM versions WHERE script_id = ?1 AND id <=
        (SELECT id FROM versions WHERE script_id = ?1 ORDER BY id DESC LIMIT 1 OFFSET ?2)`,
      id,
      limits.versionsKept,
    );
  }
}

function newToken(): string {
  return randomBytes(20).toString("hex");
}
