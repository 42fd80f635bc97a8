import { isRecord, Mismatch, t, type Type, type Value } from "@tidelock/core";
import { GardenError } from "../errors.js";
import { entity } from "./entities.js";
import { between, coordinate, height, optional, position, size, text } from "./fields.js";
import type { Entity, Plan, Terrain } from "./model.js";

const VERSION = 1;
const MAX_TERRAIN_SIDE = 500;
const MAX_PLAN_POINTS = 1_000_000;

export const speciesFields = {
  commonName: t.optional(text),
  form: t.literal("tree", "conifer", "shrub", "hedge", "perennial", "grass"),
  spread: t.describe(size, "Width when grown, in metres."),
  height: t.describe(height, "Height when grown, in metres."),
  color: optional(
    t.refine(t.string, "a colour such as #7a9e5b", (value) => /^#[\da-f]{6}$/i.test(value)),
    "Its colour in drawings.",
  ),
};

const isSide = ({ length }: readonly unknown[]): boolean =>
  length >= 2 && length <= MAX_TERRAIN_SIDE;

const terrain: Type<Terrain> = t.record({
  ...position,
  cellSize: size,
  elevations: t.refine(
    t.list(t.list(coordinate)),
    `2 to ${MAX_TERRAIN_SIDE} rows of equal length, from 2 to ${MAX_TERRAIN_SIDE}`,
    (rows) => isSide(rows) && rows.every((row) => isSide(row) && row.length === rows[0]!.length),
  ),
});

const plan = t.record({
  version: t.literal(VERSION),
  name: t.optional(text),
  currency: t.optional(text),
  species: t.optional(t.dictionary(t.record(speciesFields))),
  prices: t.optional(t.dictionary(between(0, 1e9))),
  terrain: t.optional(terrain),
  entities: t.list(t.any),
});

/** A copy of `value` if it is a valid `type`. `subject` starts the error's message otherwise. */
export function checked<T>(type: Type<T>, value: unknown, subject: () => string): T {
  const read = type.read(value as Value);
  if (read instanceof Mismatch) throw new GardenError("INVALID_PLAN", read.describe(subject()));
  return read;
}

/** Gives a copy of `value` if it is a valid plan, and otherwise throws a {@link GardenError}. */
export function checkPlan(value: unknown): Plan {
  // First, because a newer plan may well have fields that would be refused below.
  if (isRecord(value) && typeof value.version === "number" && value.version > VERSION) {
    const message = `the plan is version ${value.version}, and this release reads up to version ${VERSION}; upgrade Tidelock`;
    throw new GardenError("NEWER_PLAN", message);
  }
  const { entities, ...site } = checked(plan, value, () => "the plan");
  for (const table of ["species", "prices"] as const) {
    for (const name in site[table]) checked(text, name, () => `a name in ${table}`);
  }
  return { ...site, entities: checkEntities(entities) };
}

function checkEntities(values: readonly Value[]): Entity[] {
  // First, because checking that outlines do not cross themselves is the slow part.
  if (values.reduce<number>((sum, value) => sum + claimedPoints(value), 0) > MAX_PLAN_POINTS) {
    throw new GardenError("PLAN_TOO_LARGE", `the plan has more than ${MAX_PLAN_POINTS} points`);
  }
  const ids = new Set<string>();
  return values.map((value, index) => {
    const item = checked(entity, value, () => nameEntity(value, index));
    if (ids.size === ids.add(item.id).size) {
      throw new GardenError("INVALID_PLAN", `entity ${index + 1} repeats the id "${item.id}"`);
    }
    return item;
  });
}

function claimedPoints(value: Value): number {
  return isRecord(value) && Array.isArray(value.points) ? value.points.length : 1;
}

function nameEntity(value: Value, index: number): string {
  const id = isRecord(value) && typeof value.id === "string" ? value.id : undefined;
  return `entity ${index + 1}${id ? ` (${JSON.stringify(id.slice(0, 64))})` : ""}`;
}
