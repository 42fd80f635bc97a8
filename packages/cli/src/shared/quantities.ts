import { InvalidArgumentError } from "commander";

const unitBytes = new Map([
  ["", 1],
  ["b", 1],
  ["kb", 1e3],
  ["mb", 1e6],
  ["gb", 1e9],
  ["kib", 2 ** 10],
  ["mib", 2 ** 20],
  ["gib", 2 ** 30],
]);

const unlimited = /^(unlimited|infinity)$/i;

/** Reads an option's value: `5000`, `10_000_000`, `1e9` or `unlimited`. */
export function parseCount(text: string): number {
  if (unlimited.test(text)) return Infinity;
  const count = /^\d+(_\d+)*$|^\d+(\.\d+)?e\d+$/i.test(text) ? +text.replaceAll("_", "") : NaN;
  if (Number.isSafeInteger(count)) return count;
  throw new InvalidArgumentError("Give a whole number, such as 5000 or 1e9, or unlimited.");
}

/** Reads an option's value: `65536`, `16MiB`, `1.5GB` or `unlimited`. */
export function parseSize(text: string): number {
  if (unlimited.test(text)) return Infinity;
  const [, amount, unit = ""] = /^(\d+(?:\.\d+)?) ?([a-z]*)$/i.exec(text) ?? [];
  const bytes = Math.round(Number(amount) * (unitBytes.get(unit.toLowerCase()) ?? NaN));
  if (Number.isSafeInteger(bytes)) return bytes;
  throw new InvalidArgumentError("Give bytes, a size such as 512KiB, 16MiB or 1GB, or unlimited.");
}

/** With commas. `toLocaleString` would spend longer loading its data than a short run takes. */
export function formatCount(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** A count and its noun, as in "1 file" and "2 files". */
export function counted(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function formatSize(bytes: number): string {
  const power = Math.min(Math.floor(Math.log2(Math.max(bytes, 1)) / 10), 3);
  return `${Number((bytes / 1024 ** power).toFixed(1))} ${["B", "KiB", "MiB", "GiB"][power]}`;
}

export function formatMs(ms: number): string {
  return `${ms < 100 ? ms.toFixed(1) : formatCount(Math.round(ms))} ms`;
}
