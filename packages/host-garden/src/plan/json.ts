import { GardenError } from "../errors.js";
import { checkPlan } from "./check.js";
import type { Plan } from "./model.js";

export const MAX_PLAN_BYTES = 64 * 2 ** 20;

function checkPlanSize(bytes: number): void {
  if (bytes <= MAX_PLAN_BYTES) return;
  throw new GardenError("PLAN_TOO_LARGE", `the plan is larger than ${MAX_PLAN_BYTES} bytes`);
}

/** Reads a plan from JSON text or UTF-8 bytes. Throws a {@link GardenError} that names any fault. */
export function parsePlan(source: string | Uint8Array): Plan {
  checkPlanSize(source.length);
  return checkPlan(parseJson(typeof source === "string" ? source : decode(source)));
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new GardenError("INVALID_PLAN", "the plan is not UTF-8; save it as UTF-8", { cause });
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, " "));
  } catch (cause) {
    const reason = (cause as Error).message
      .replace(/ in JSON at position (\d+).*/, (_, at) => ` on line ${lineAt(text, Number(at))}`)
      // The message may quote the file.
      .replace(/[\s\p{Cc}]+/gu, " ");
    throw new GardenError("INVALID_PLAN", `the plan is not valid JSON: ${reason}`, { cause });
  }
}

function lineAt(text: string, position: number): number {
  return text.slice(0, position).split("\n").length;
}

/**
 * A plan as JSON, with each entity on a line of its own so that versions compare well. It throws
 * rather than give text that {@link parsePlan} would refuse.
 */
export function formatPlan(plan: Plan): string {
  const json = `${layOut(checkPlan(plan), "")}\n`;
  checkPlanSize(new TextEncoder().encode(json).length);
  return json;
}

const INDENT = "  ";

function layOut(value: unknown, indent: string): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const inner = indent + INDENT;
  const isList = Array.isArray(value);
  if (!isList && indent.length > INDENT.length) return JSON.stringify(value);
  const lines = isList
    ? value.map((item) => JSON.stringify(item))
    : Object.entries(value).map(([key, item]) => `${JSON.stringify(key)}: ${layOut(item, inner)}`);
  const body = lines.length > 0 ? `\n${inner}${lines.join(`,\n${inner}`)}\n${indent}` : "";
  return isList ? `[${body}]` : `{${body}}`;
}
