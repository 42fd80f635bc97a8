import type { Binding } from "../api/bind.js";
import { toFailure, type Unit } from "../engine/engine.js";

const TAB = 0x09;

/** For a host function that gave a promise where Lua cannot yield. */
export function cannotWait({ name }: Binding): string {
  return (
    `${name} has to wait for the host, and Lua cannot wait here: ` +
    "inside a sort comparator, a gsub callback, a finalizer or the like"
  );
}

/** For an argument or a result that could not cross, or a getter that threw on the way. */
export function cannotCross({ name }: Binding, error: unknown): string {
  return `${name}: ${toFailure(error).message}`;
}

/** Joins the arguments of `print` with tabs, and copies no more than the output will keep. */
export function joinLine(parts: readonly Uint8Array[], unit: Unit): Uint8Array {
  const length = parts.reduce((sum, part) => sum + part.length + 1, 0) - 1;
  const line = new Uint8Array(
    Math.max(0, Math.min(length, unit.wantedOutputBytes, unit.limits.memoryBytes)),
  );
  for (let i = 0, end = 0; end < line.length; i++) {
    if (i > 0) line[end++] = TAB;
    const part = parts[i]!;
    line.set(end + part.length > line.length ? part.subarray(0, line.length - end) : part, end);
    end += part.length;
  }
  return line;
}
