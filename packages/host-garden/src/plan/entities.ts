import { t, type Fields, type InferFields, type Type } from "@tidelock/core";
import { bearing, between, height, line, optional, outline, position } from "./fields.js";
import { size, text } from "./fields.js";
import type { Entity, EntityType, Site, Species } from "./model.js";

export const id = t.refine(t.string, "an id of 1 to 64 letters, digits and _ . : -", (value) =>
  /^[\w.:-]{1,64}$/.test(value),
);

export const commonFields = {
  name: optional(text, "Shown on the drawing."),
  existing: optional(t.boolean, "Already in the garden, so left out of the costs."),
};

const material = optional(text, "What it is made of, as named in the price list.");
const corners = t.describe(outline, "The corners, in order.");
const ownHeight = { height: optional(height, "Metres; see garden.heights.") };

/** The fields that an entity is made from, by kind. */
export const fields = {
  plant: {
    ...position,
    species: t.describe(text, "A name from the plan's catalogue, or any other."),
    spread: t.describe(size, "Width when grown, in metres."),
  },
  surface: { points: corners, material },
  path: {
    points: t.describe(line, "The centre line."),
    width: t.describe(size, "Metres."),
    material,
  },
  fence: { points: line, height: t.describe(height, "Metres."), material },
  structure: {
    kind: t.describe(text, "Such as shed, greenhouse or pergola."),
    points: corners,
    height: t.describe(height, "Metres."),
  },
  fixture: {
    ...position,
    radius: t.describe(size, "How far it reaches, in metres."),
    arc: t.describe(between(1, 360), "Width of the sector it reaches, in degrees."),
    direction: t.describe(bearing, "Compass bearing of the middle of that sector."),
    model: optional(text, "As named in the price list."),
  },
  label: { ...position, text },
};

type Stored<T, F extends Fields> = InferFields<
  { id: typeof id; type: Type<T> } & F & typeof commonFields
>;

function stored<const T extends EntityType, F extends Fields>(
  name: string,
  types: T[],
  own: F,
): Type<Stored<T, F>> {
  const record: Type = t.record({ id, type: t.literal(...types), ...own, ...commonFields });
  return t.named(name, record as Type<Stored<T, F>>);
}

const surface = stored("Surface", ["bed", "lawn", "patio", "pond"], {
  ...fields.surface,
  ...ownHeight,
});
const fixture = stored("Fixture", ["light", "sprinkler"], { ...fields.fixture, ...ownHeight });

/** How each type of entity is stored, and how scripts see it. */
export const schemas = {
  plant: stored("Plant", ["plant"], { ...fields.plant, ...ownHeight }),
  bed: surface,
  lawn: surface,
  patio: surface,
  pond: surface,
  path: stored("Path", ["path"], fields.path),
  fence: stored("Fence", ["fence"], fields.fence),
  structure: stored("Structure", ["structure"], fields.structure),
  light: fixture,
  sprinkler: fixture,
  label: stored("Label", ["label"], fields.label),
} satisfies Record<EntityType, Type<Entity>>;

export const entityTypes = Object.keys(schemas) as EntityType[];
export const entityType = t.named("EntityType", t.literal(...entityTypes));

const typed = t.record({ type: entityType }, { otherFields: "ignore" });

export const entity: Type<Entity> = {
  ...t.named("Entity", t.union(...new Set(Object.values(schemas))), "Anything on the plan."),
  // Going by `type` makes the error one about the kind of entity that was meant.
  read: (value) => {
    const type = (value as Partial<Entity> | null | undefined)?.type;
    const schema = entityTypes.includes(type!) ? schemas[type!] : (typed as Type<Entity>);
    return schema.read(value);
  },
};

const unlistedSpecies: Species = { form: "shrub", spread: 0.6, height: 0.6 };

/** The entry for a name that a user chose, which may be `constructor`. */
export function lookUp<T>(
  table: Readonly<Record<string, T>> | undefined,
  name: string,
): T | undefined {
  return table !== undefined && Object.hasOwn(table, name) ? table[name] : undefined;
}

export function speciesOf(site: Site, name: string): Species {
  return lookUp(site.species, name) ?? unlistedSpecies;
}

export function heightOf(site: Site, item: Entity): number {
  if ("height" in item && item.height !== undefined) return item.height;
  return item.type === "plant" ? speciesOf(site, item.species).height : 0;
}

/** What an entity weighs against the bounds on points. */
export function pointCount(item: Entity): number {
  return "points" in item ? item.points.length : 1;
}
