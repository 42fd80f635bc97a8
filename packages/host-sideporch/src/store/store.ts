import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { zoneNamed } from "../cron.js";
import { SideporchError } from "../errors.js";
import { exportScripts, type ExportOptions } from "../sharing/export.js";
import { readSharedFile, type SharedFile } from "../sharing/file.js";
import { importItems, type ImportOptions, type ImportResult } from "../sharing/import.js";
import { validate } from "../validate.js";
import { backUp } from "./backup.js";
import { Database } from "./database.js";
import { KEY_FILE, KeyFile } from "./key-file.js";
import { RunLog } from "./run-log.js";
import { SavedData } from "./saved-data.js";
import { ScriptTable } from "./script-table.js";
import { Scripts, type Save } from "./scripts.js";
import { Secrets, type Environment } from "./secrets.js";

/** The admin's settings for all automations. */
export interface Config {
  /** Lets requests reach private, loopback and link-local addresses. Off at first. */
  readonly allowPrivateNetworks: boolean;
  /** The IANA zone of cron schedules that name none. `UTC` at first. */
  readonly timeZone: string;
}

export interface StoreOptions {
  /** Where `SIDEPORCH_SECRET_NAME` variables are read from. The default is `process.env`. */
  readonly env?: Readonly<Record<string, string | undefined>>;
  /** Refuses a directory that holds no store yet, instead of starting one. */
  readonly mustExist?: boolean;
}

/** The host that is running on a store. */
export interface Observer {
  changed(): Promise<void>;
  isPublicChannel(name: string): Promise<boolean>;
}

const DATABASE_FILE = "automations.db";
const defaultConfig: Config = { allowPrivateNetworks: false, timeZone: "UTC" };
const configSchema = z
  .strictObject({ allowPrivateNetworks: z.boolean(), timeZone: z.string() })
  .partial();

/**
 * Opens a data directory without running anything. A host that is running on the same directory,
 * in any process, picks up changes within a second.
 */
export function openStore(directory: string, options: StoreOptions = {}): Store {
  if (typeof directory !== "string" || directory === "") {
    throw new SideporchError("INVALID_INPUT", "Name a directory to keep the automations in.");
  }
  const path = join(directory, DATABASE_FILE);
  if (!existsSync(path)) {
    if (options.mustExist) {
      throw new SideporchError("NOT_FOUND", `There are no automations in ${directory}.`);
    }
    mkdirSync(directory, { recursive: true, mode: 0o700 });
    // It holds webhook tokens, and SQLite gives its side files the same mode.
    writeFileSync(path, "", { flag: "a", mode: 0o600 });
  }
  const keyFile = new KeyFile(join(directory, KEY_FILE));
  return new Store(new Database(path), keyFile, options.env ?? process.env);
}

/** Everything that automations keep: one SQLite database, with `secret.key` beside it. */
export class Store {
  readonly scripts: Scripts;
  readonly secrets: Secrets;
  /** @internal */
  readonly runLog: RunLog;
  /** @internal */
  readonly data: SavedData;
  /** @internal */
  observer: Observer | undefined;

  readonly #db: Database;
  readonly #keyFile: KeyFile;
  readonly #table: ScriptTable;

  readonly #save: Save = async (work) => {
    const result = await this.#db.write(work);
    await this.observer?.changed();
    return result;
  };

  /** @internal */
  constructor(db: Database, keyFile: KeyFile, env: Environment) {
    this.#db = db;
    this.#keyFile = keyFile;
    this.#table = new ScriptTable(db);
    this.runLog = new RunLog(db);
    this.data = new SavedData(db);
    this.secrets = new Secrets(db, keyFile, this.#save, env);
    this.scripts = new Scripts({
      table: this.#table,
      runLog: this.runLog,
      data: this.data,
      save: this.#save,
      isPublicChannel: async (name) => this.observer?.isPublicChannel(name) ?? true,
    });
  }

  /** @internal */
  get externalVersion(): number {
    return this.#db.externalVersion;
  }

  config(): Config {
    const sql = "SELECT json_group_object(name, json(value)) FROM config";
    return { ...defaultConfig, ...this.#db.one<Partial<Config>>(sql) };
  }

  async configure(changes: Partial<Config>): Promise<void> {
    const checked = validate(configSchema, changes, "The settings");
    if (checked.timeZone !== undefined) zoneNamed(checked.timeZone);
    await this.#save(() => {
      for (const [name, value] of Object.entries(checked)) {
        if (value === undefined) continue;
        this.#db.run("REPLACE INTO config VALUES (?, ?)", name, JSON.stringify(value));
      }
    });
  }

  /** Adds all of a `.sideporch.json` file or none of it. Its automations arrive switched off. */
  async import(file: string | Uint8Array, options: ImportOptions = {}): Promise<ImportResult> {
    const { items } = readSharedFile(file);
    const secrets = this.secrets.values();
    return this.#save(() => importItems(this.#table, items, secrets, options));
  }

  /** The scripts with the libraries that they require, ready for `JSON.stringify`. */
  export(ids: readonly number[], options: ExportOptions = {}): SharedFile {
    return exportScripts(this.#table, ids, options);
  }

  /**
   * Copies everything into a new directory, while a host goes on running. To restore, open that
   * directory. Without its key, stored secrets are kept but cannot be read.
   */
  async backup(directory: string, { withoutKey = false } = {}): Promise<void> {
    await this.runLog.flush();
    await backUp(this.#db.path, withoutKey ? undefined : this.#keyFile.path, directory);
  }

  async close(): Promise<void> {
    await this.runLog.close().finally(() => this.#db.close());
  }
}
