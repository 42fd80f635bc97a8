import { limits } from "../limits.js";
import type { Database } from "./database.js";

export interface DataTotals {
  readonly keys: number;
  readonly bytes: number;
}

/** The totals once `key` has gone from one value to another. Throws if they grow past a limit. */
export function totalsAfter(
  totals: DataTotals,
  key: string,
  before: string | undefined,
  after: string | undefined,
): DataTotals {
  const sizeOf = (value?: string): number =>
    value === undefined ? 0 : Buffer.byteLength(key) + Buffer.byteLength(value);
  const keys = totals.keys + Number(after !== undefined) - Number(before !== undefined);
  const bytes = totals.bytes + sizeOf(after) - sizeOf(before);
  if (keys > limits.dataKeys) throw new Error("an automation can save at most 100,000 keys");
  if (bytes > limits.dataBytes) throw new Error("an automation can save at most 64 MB");
  return { keys, bytes };
}

/** What automations keep with `sideporch.set`. */
export class SavedData {
  constructor(private readonly db: Database) {}

  get(scriptId: number, key: string): string | undefined {
    const sql = "SELECT json_quote(value) FROM data WHERE script_id = ? AND key = ?";
    return this.db.one(sql, scriptId, key);
  }

  copy(scriptId: number): Map<string, string> {
    const sql = "SELECT json_array(key, value) FROM data WHERE script_id = ? ORDER BY key";
    return new Map(this.db.all<[string, string]>(sql, scriptId));
  }

  set(scriptId: number, key: string, value: string | undefined): Promise<void> {
    const { db } = this;
    return db.write(() => {
      const totals = db.one<DataTotals>(
        "SELECT json_object('keys', keys, 'bytes', bytes) FROM data_totals WHERE script_id = ?",
        scriptId,
      );
      const before = this.get(scriptId, key);
      const { keys, bytes } = totalsAfter(totals ?? { keys: 0, bytes: 0 }, key, before, value);
      if (keys !== totals?.keys || bytes !== totals.bytes) {
        db.run("REPLACE INTO data_totals VALUES (?, ?, ?)", scriptId, keys, bytes);
      }
      if (value === undefined) {
        db.run("DELETE FROM data WHERE script_id = ? AND key = ?", scriptId, key);
      } else {
        const sql = "INSERT INTO data VALUES (?, ?, ?3) ON CONFLICT DO UPDATE SET value = ?3";
        db.run(sql, scriptId, key, value);
      }
    });
  }
}
