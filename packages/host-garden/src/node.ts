/**
 * Plans and drawings as files.
 * @module
 */
import { randomUUID } from "node:crypto";
import { createReadStream } from "node:fs";
import { open, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { GardenError } from "./errors.js";
import { formatPlan, MAX_PLAN_BYTES, parsePlan } from "./plan/json.js";
import type { Plan } from "./plan/model.js";
import { renderSvg, type SvgOptions } from "./svg/render.js";

/** Reads and validates a plan. A `GardenError` starts with the path. */
export async function readPlan(path: string): Promise<Plan> {
  try {
    // `end` is inclusive, so a larger file is read just far enough to be refused.
    return parsePlan(await buffer(createReadStream(path, { end: MAX_PLAN_BYTES })));
  } catch (cause) {
    if (!(cause instanceof GardenError)) throw cause;
    throw new GardenError(cause.code, `${path}: ${cause.message}`, { cause });
  }
}

/** Saves a plan atomically: whatever fails, the file holds the old plan or the new one, whole. */
export async function writePlan(path: string, plan: Plan): Promise<void> {
  await replaceFile(path, formatPlan(plan));
}

/** Saves a drawing of a plan atomically. */
export async function writeSvg(path: string, plan: Plan, options?: SvgOptions): Promise<void> {
  await replaceFile(path, renderSvg(plan, options));
}

// The usual libraries for this take a short write on a full disk for success.
async function replaceFile(path: string, text: string): Promise<void> {
  const old = await stat(path).catch(() => undefined);
  // A pipe or a device must be written to, not replaced.
  if (old && !old.isFile()) return writeFile(path, text);
  const target = old ? await realpath(path) : path;
  const draft = join(dirname(target), `.${randomUUID()}.tmp`);
  const file = await open(draft, "wx", old?.mode);
  try {
    if (old) await file.chmod(old.mode);
    await file.writeFile(text);
    await file.sync();
    await file.close();
    await rename(draft, target);
  } catch (error) {
    await file.close();
    await rm(draft, { force: true });
    throw error;
  }
}
