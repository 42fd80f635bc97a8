import { CopyIn } from "../engine/copy-in.js";
import { ValueError } from "../engine/value-error.js";
import { TidelockError } from "../errors.js";
import { Float, isRecord } from "../values.js";

/** Refuses a constant that no engine could copy, with its name, which the engines do not know. */
export function checkConstant(name: string, constant: unknown): void {
  const tables = new CopyIn<true>();
  const visit = (value: unknown): void => {
    if (typeof value === "function" || typeof value === "symbol")
      throw ValueError.unsupported(value);
    if (typeof value !== "object" || value === null) return;
    if (value instanceof Float || value instanceof Uint8Array || tables.enter(value)) return;
    if (value instanceof Map) value.forEach((item, key) => [key, item].forEach(visit));
    else if (Array.isArray(value) || isRecord(value)) Object.values(value).forEach(visit);
    else throw ValueError.unsupported(value);
    tables.leave(value, true);
  };
  try {
    visit(constant);
  } catch (cause) {
    if (!(cause instanceof ValueError)) throw cause;
    throw new TidelockError("INVALID_API", `${name}: ${cause.message}`, { cause });
  }
}
