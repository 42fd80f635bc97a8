import { closeSync, openSync, readSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { defaultLimits } from "@tidelock/core";
import { isSystemError, UsageError } from "./exit.js";
import { formatSize } from "./quantities.js";

const CHUNK_BYTES = 1 << 16;
const MAX_TEXT_BYTES = 256 * 2 ** 20;

export interface Script {
  /** For the `name` option of a run: the path as it was given, or `stdin`. */
  readonly name: string;
  readonly source: Uint8Array;
}

/** Reads a script, or stdin for `-`. It stops just past `maxBytes`, and core then refuses it. */
export async function readScript(
  path: string,
  maxBytes = defaultLimits.sourceBytes,
): Promise<Script> {
  const name = path === "-" ? "stdin" : path;
  try {
    const chunks: Uint8Array[] = [];
    let length = 0;
    for await (const chunk of path === "-" ? process.stdin : chunksOf(path)) {
      chunks.push(chunk as Uint8Array);
      if ((length += (chunk as Uint8Array).length) > maxBytes) break;
    }
    return { name, source: Buffer.concat(chunks) };
  } catch (error) {
    if (!isSystemError(error)) throw error;
    const reason = getSystemErrorMap().get(error.errno!)?.[1] ?? error.message;
    throw new UsageError(
      `cannot read ${name}: ${error.code === "EISDIR" ? "it is a folder" : reason}`,
    );
  }
}

/** Reads a UTF-8 file, or stdin for `-`, without its byte order mark. */
export async function readText(path: string, maxBytes = MAX_TEXT_BYTES): Promise<string> {
  const { name, source } = await readScript(path, maxBytes);
  if (source.length > maxBytes) throw new UsageError(`${name} is over ${formatSize(maxBytes)}`);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(source);
  } catch {
    throw new UsageError(`${name} is not UTF-8 text; save it as UTF-8`);
  }
}

/** A pipe or a device has no size to ask for, and may have no end. */
function* chunksOf(path: string): Generator<Uint8Array> {
  const file = openSync(path, "r");
  try {
    const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
    for (let read; (read = readSync(file, buffer)) > 0;)
      yield Buffer.from(buffer.subarray(0, read));
  } finally {
    closeSync(file);
  }
}
