/** "TLsp", in the file's header. */
export const APPLICATION_ID = 0x544c7370;

/** Step n takes a database from schema version n to n + 1. A released step never changes. */
export const migrations: readonly string[] = [
  `
  CREATE TABLE scripts (
    -- Ids are never used again: messages in the chat name their automation by id.
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL CHECK (kind IN ('automation', 'library')),
    name TEXT NOT NULL,
    description TEXT NOT NULL,
    enabled INTEGER NOT NULL,
    webhook_token TEXT NOT NULL UNIQUE,
    settings TEXT NOT NULL,
    setting_values TEXT NOT NULL,
    revision INTEGER NOT NULL,
    last_error TEXT
  );
  CREATE UNIQUE INDEX library_names ON scripts (name) WHERE kind = 'library';

  -- A script's source is its newest version.
  CREATE TABLE versions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    script_id INTEGER NOT NULL REFERENCES scripts ON DELETE CASCADE,
    saved_by TEXT,
    saved_with TEXT NOT NULL,
    saved_at INTEGER NOT NULL,
    source TEXT NOT NULL
  );
  CREATE INDEX versions_by_script ON versions (script_id);

  CREATE TABLE runs (
    id INTEGER PRIMARY KEY,
    script_id INTEGER NOT NULL REFERENCES scripts ON DELETE CASCADE,
    entry TEXT NOT NULL
  );
  CREATE INDEX runs_by_script ON runs (script_id);

  CREATE TABLE data (
    script_id INTEGER NOT NULL REFERENCES scripts ON DELETE CASCADE,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (script_id, key)
  );
  CREATE TABLE data_totals (
    script_id INTEGER PRIMARY KEY REFERENCES scripts ON DELETE CASCADE,
    keys INTEGER NOT NULL,
    bytes INTEGER NOT NULL
  );

  CREATE TABLE secrets (name TEXT PRIMARY KEY, sealed TEXT NOT NULL);
  CREATE TABLE config (name TEXT PRIMARY KEY, value TEXT NOT NULL);
  `,
];
