import { Float, isRecord, ScriptFunction } from "@tidelock/core";
import { stdout } from "./terminal.js";

const tags = ["$bytes", "$float", "$function", "$map"];

/** Prints a result, or any data with script values in it, as one line of JSON. */
export function printJson(data: unknown): void {
  stdout.line(toJson(data));
}

/** What JSON has no form for becomes an object with one of `tags` as its only key. */
export function toJson(value: unknown): string {
  if (typeof value === "bigint") return String(value);
  if (value instanceof Float) return floatJson(Number(value));
  if (typeof value === "number") {
    return Number.isSafeInteger(value) && !Object.is(value, -0) ? String(value) : floatJson(value);
  }
  if (value instanceof Uint8Array) return `{"$bytes":"${Buffer.from(value).toString("base64")}"}`;
  if (value instanceof ScriptFunction) return '{"$function":true}';
  if (value instanceof Map) return mapJson([...value]);
  if (Array.isArray(value)) return `[${Array.from(value, toJson).join(",")}]`;
  if (!isRecord(value)) return JSON.stringify(value) ?? "null";
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  if (fields.length === 1 && tags.includes(fields[0]![0])) return mapJson(fields);
  return `{${fields.map(([key, field]) => `${JSON.stringify(key)}:${toJson(field)}`).join(",")}}`;
}

function floatJson(value: number): string {
  if (!Number.isFinite(value)) return `{"$float":"${value}"}`;
  const text = Object.is(value, -0) ? "-0" : String(value);
  return /[.e]/.test(text) ? text : `${text}.0`;
}

function mapJson(entries: readonly unknown[]): string {
  return `{"$map":${toJson(entries)}}`;
}
