import { Cron } from "croner";
import { IANAZone } from "luxon";
import { SideporchError } from "./errors.js";

interface Field {
  readonly least: number;
  readonly most: number;
  /** Names for the values from `least` on. */
  readonly names?: readonly string[];
}

const fields: readonly Field[] = [
  { least: 0, most: 59 },
  { least: 0, most: 23 },
  { least: 1, most: 31 },
  { least: 1, most: 12, names: "jan feb mar apr may jun jul aug sep oct nov dec".split(" ") },
  { least: 0, most: 7, names: "sun mon tue wed thu fri sat".split(" ") },
];

const shortcuts = new Map([
  ["@hourly", "0 * * * *"],
  ["@daily", "0 0 * * *"],
  ["@midnight", "0 0 * * *"],
  ["@weekly", "0 0 * * 0"],
  ["@monthly", "0 0 1 * *"],
  ["@yearly", "0 0 1 1 *"],
  ["@annually", "0 0 1 1 *"],
]);

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;
const HORIZON_MS = 1_500 * DAY_MS;
const MAX_STEP = 255;

/**
 * When a cron expression next fires, strictly after `after`, or `undefined` if not within 1,500
 * days. A time that the clocks skip does not fire, and one that they repeat fires the first time.
 * Throws if the expression or the IANA time zone is not valid.
 */
export function nextCronRun(expression: string, timeZone: string, after: Date): Date | undefined {
  const zone = zoneNamed(timeZone);
  // Croner walks the wall clock only: left to itself it would move a skipped time and repeat others.
  const wallClock = new Cron(toPlainLists(expression), { utcOffset: 0 });
  const start = after.getTime();
  let wall: Date | null = new Date(start + zone.offset(start) * MINUTE_MS);
  while ((wall = wallClock.nextRun(wall)) && wall.getTime() - start <= HORIZON_MS) {
    const instant = firstInstantAt(wall.getTime(), zone);
    if (instant !== undefined && instant > start) return new Date(instant);
  }
  return undefined;
}

export function zoneNamed(name: string): IANAZone {
  if (IANAZone.isValidZone(name)) return IANAZone.create(name);
  throw invalid(`unknown time zone \`${name}\`; use a name such as Europe/Berlin`);
}

function firstInstantAt(wallMs: number, zone: IANAZone): number | undefined {
  return [wallMs - DAY_MS, wallMs + DAY_MS]
    .map((near) => wallMs - zone.offset(near) * MINUTE_MS)
    .find((instant) => instant + zone.offset(instant) * MINUTE_MS === wallMs);
}

/** Sideporch's dialect, with its own errors, as lists that every cron reads alike. */
function toPlainLists(expression: string): string {
  const trimmed = expression.trim();
  const parts = (shortcuts.get(trimmed) ?? trimmed).split(/\s+/);
  if (parts.length !== fields.length) {
    throw invalid(`\`${trimmed}\` needs five fields: minute, hour, day, month and weekday`);
  }
  const lists = parts.map((part, i) => {
    if (part === "*") return part;
    return [...new Set(part.split(",").flatMap((item) => valuesOf(item, fields[i]!)))].join(",");
  });
  return lists.join(" ");
}

function valuesOf(item: string, field: Field): number[] {
  const [range, stepText] = splitOnce(item, "/");
  const step = stepText === undefined ? 1 : readStep(stepText);
  let [first, last] = [field.least, field.most];
  if (range !== "*") {
    const [from, to] = splitOnce(range, "-");
    first = readValue(from, field);
    if (to !== undefined) last = readValue(to, field);
    else if (stepText === undefined) last = first;
  }
  if (first < field.least || last > field.most || first > last) {
    throw invalid(`\`${range}\` is outside ${field.least}-${field.most}`);
  }
  return Array.from({ length: Math.floor((last - first) / step) + 1 }, (_, i) => first + i * step);
}

function readStep(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > MAX_STEP) throw invalid(`\`${text}\` is not a step`);
  if (Number(text) === 0) throw invalid("a step must be at least 1");
  return Number(text);
}

function readValue(text: string, { least, names = [] }: Field): number {
  const named = names.indexOf(text.toLowerCase());
  if (named >= 0) return least + named;
  if (/^\d+$/.test(text)) return Number(text);
  throw invalid(`\`${text}\` is not a number`);
}

function splitOnce(text: string, separator: string): [string, string?] {
  const at = text.indexOf(separator);
  return at < 0 ? [text] : [text.slice(0, at), text.slice(at + 1)];
}

function invalid(message: string): SideporchError {
  return new SideporchError("INVALID_INPUT", message);
}
