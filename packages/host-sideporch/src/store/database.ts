import Sqlite from "libsql";
import { messageOf, SideporchError } from "../errors.js";
import { limits } from "../limits.js";
import { APPLICATION_ID, migrations } from "./schema.js";

type Parameter = string | number | null;

interface Write {
  readonly work: () => unknown;
  readonly resolve: (value: never) => void;
  readonly reject: (error: unknown) => void;
  readonly deadline: number;
}

const RETRY_MS = 10;

export function isBusy(error: unknown): boolean {
  return String((error as { code?: unknown }).code).startsWith("SQLITE_BUSY");
}

/**
 * One SQLite connection that never blocks its thread on a lock: writes wait in a queue, and those
 * that wait together share a commit.
 */
export class Database {
  closed = false;
  readonly #sqlite: Sqlite.Database;
  readonly #statements = new Map<string, Sqlite.Statement>();
  #writes: Write[] = [];

  constructor(readonly path: string) {
    this.#sqlite = new Sqlite(path);
    try {
      this.#migrate();
    } catch (cause) {
      this.#sqlite.close();
      if (cause instanceof SideporchError) throw cause;
      const code = isBusy(cause) ? "DATABASE_LOCKED" : "INVALID_FILE";
      throw new SideporchError(code, `Cannot open ${path}: ${messageOf(cause)}`, { cause });
    }
  }

  /** Changes whenever another connection commits. */
  get externalVersion(): number {
    return this.#pragma("data_version");
  }

  /**
   * Runs a query whose one column is JSON. That gives rows their final shape, and keeps text whole
   * past a NUL, where the driver would cut it.
   */
  all<Row>(sql: string, ...parameters: Parameter[]): Row[] {
    const rows = this.#prepare(sql).all(parameters) as [string][];
    return rows.map(([json]) => JSON.parse(json) as Row);
  }

  one<Row>(sql: string, ...parameters: Parameter[]): Row | undefined {
    return this.all<Row>(sql, ...parameters)[0];
  }

  /** For use inside `write`. Gives the id of the last row inserted. */
  run(sql: string, ...parameters: Parameter[]): number {
    return Number(this.#prepare(sql).run(parameters).lastInsertRowid);
  }

  /** Does all of `work` or none of it, and resolves once that is committed. */
  write<T>(work: () => T): Promise<T> {
    return new Promise((resolve, reject) => {
      const deadline = performance.now() + limits.lockedDatabaseMs;
      if (this.#writes.push({ work, resolve, reject, deadline }) > 1) return;
      setImmediate(() => this.#commit());
    });
  }

  async close(): Promise<void> {
    if (this.closed) return;
    if (this.#writes.length > 0) await this.write(() => {}).catch(() => {});
    this.closed = true;
    // The driver lets go of the file only when its statements are collected.
    this.#sqlite.exec("PRAGMA wal_checkpoint(TRUNCATE)");
    this.#statements.clear();
    this.#sqlite.close();
  }

  #commit(): void {
    const writes = this.#writes;
    this.#writes = [];
    try {
      this.#requireOpen();
      this.#sqlite.exec("BEGIN IMMEDIATE");
      const answers = writes.map((write) => this.#attempt(write));
      this.#sqlite.exec("COMMIT");
      for (const answer of answers) answer();
    } catch (error) {
      if (!this.closed && this.#sqlite.inTransaction) this.#sqlite.exec("ROLLBACK");
      if (isBusy(error)) this.#retry(writes);
      else for (const { reject } of writes) reject(error);
    }
  }

  #attempt({ work, resolve, reject }: Write): () => void {
    this.run("SAVEPOINT write");
    try {
      const value = work();
      this.run("RELEASE write");
      return () => resolve(value as never);
    } catch (error) {
      // A full disk ends the whole transaction.
      if (!this.#sqlite.inTransaction) throw error;
      this.#sqlite.exec("ROLLBACK TO write; RELEASE write");
      return () => reject(error);
    }
  }

  #retry(writes: Write[]): void {
    const now = performance.now();
    for (const write of writes) {
      if (now < write.deadline) this.#writes.push(write);
      else write.reject(new SideporchError("DATABASE_LOCKED", "the database is locked"));
    }
    if (this.#writes.length > 0) setTimeout(() => this.#commit(), RETRY_MS);
  }

  #prepare(sql: string): Sqlite.Statement {
    let statement = this.#statements.get(sql);
    if (statement === undefined) {
      this.#requireOpen();
      statement = this.#sqlite.prepare(sql);
      if (/^(SELECT|PRAGMA)/.test(sql)) statement.raw();
      this.#statements.set(sql, statement);
    }
    return statement;
  }

  #requireOpen(): void {
    if (this.closed) throw new SideporchError("CLOSED", "The store has been closed.");
  }

  #pragma(name: string): number {
    return this.one<number>(`PRAGMA ${name}`)!;
  }

  #migrate(): void {
    this.#sqlite.exec(`PRAGMA busy_timeout = ${limits.lockedDatabaseMs}`);
    const outdated = this.#schemaVersion() < migrations.length;
    this.#sqlite.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL");
    if (outdated) {
      this.#sqlite.exec("BEGIN IMMEDIATE");
      for (const step of migrations.slice(this.#schemaVersion())) this.#sqlite.exec(step);
      this.#sqlite.exec(`PRAGMA application_id = ${APPLICATION_ID}`);
      this.#sqlite.exec(`PRAGMA user_version = ${migrations.length}; COMMIT`);
    }
    this.#sqlite.exec("PRAGMA foreign_keys = ON; PRAGMA busy_timeout = 0");
  }

  #schemaVersion(): number {
    const isEmpty = this.#pragma("schema_version") === 0;
    if (!isEmpty && this.#pragma("application_id") !== APPLICATION_ID) {
      throw new SideporchError("INVALID_FILE", `${this.path} is another program's database.`);
    }
    const version = this.#pragma("user_version");
    if (version <= migrations.length) return version;
    throw new SideporchError(
      "NEWER_DATABASE",
      `${this.path} has schema version ${version}, and this release reads up to ` +
        `${migrations.length}. Upgrade Tidelock to open it.`,
    );
  }
}
