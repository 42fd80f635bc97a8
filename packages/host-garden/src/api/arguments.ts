import { isRecord, Mismatch, t, type Type, type Value } from "@tidelock/core";
import { cornersOf } from "../geometry/bounds.js";
import { isShape, type Figure, type Shape } from "../geometry/figures.js";
import { entityType, id } from "../plan/entities.js";
import { coordinate, line, outline, position } from "../plan/fields.js";
import type { Bounds, Point } from "../plan/model.js";
import type { GardenContext } from "./context.js";

function converted<From, To>(type: Type<From>, convert: (value: From) => To): Type<To> {
  return {
    ...type,
    read: (value) => {
      const read = type.read(value);
      return read instanceof Mismatch ? read : convert(read);
    },
  };
}

/** A union that picks its option by a look at the value, so that its errors are about that one. */
function choice<T>(
  name: string,
  description: string,
  options: readonly Type<T>[],
  pick: (value: Value) => Type<T> | undefined,
): Type<T> {
  const expected = description.charAt(0).toLowerCase() + description.slice(1, -1);
  return {
    ...t.named(name, t.union(...options), description),
    expected,
    read: (value) => {
      const option = pick(value);
      return option ? option.read(value) : new Mismatch(expected, value);
    },
  } as Type<T>;
}

const loosely = { otherFields: "ignore" } as const;
const withId = converted(t.record({ id }, loosely), (entity) => entity.id);

function pickEntity(value: Value): Type<string> | undefined {
  if (typeof value === "string") return id;
  return isRecord(value) && value.id !== undefined ? withId : undefined;
}

export const entityRef = choice("EntityRef", "An entity or its id.", [id, withId], pickEntity);

export const place: Type<Point> = t.named(
  "Place",
  t.record(position, loosely),
  "Anything with an x and a y, such as a point or a plant.",
);

export const bounds: Type<Bounds> = t.named(
  "Bounds",
  t.record({ minX: coordinate, minY: coordinate, maxX: coordinate, maxY: coordinate }),
  "A rectangle along the axes.",
);

const box = converted(bounds, (given): Shape => ({ points: cornersOf(given) }));
const corners = converted(outline, (points): Shape => ({ points }));
const route = converted(line, (points): Shape => ({ type: "fence", points }));

export const target = choice<string | Point>(
  "Target",
  "An entity, its id or a point.",
  [entityRef, place],
  (value) => pickEntity(value) ?? (isRecord(value) ? place : undefined),
);

export const area = choice<string | Shape>(
  "Area",
  "An entity, its id, a list of corners or bounds.",
  [entityRef, corners, box],
  (value) =>
    pickEntity(value) ?? (Array.isArray(value) ? corners : isRecord(value) ? box : undefined),
);

export const course = choice<string | Shape>(
  "Line",
  "An entity, its id or a list of points.",
  [entityRef, route],
  (value) => pickEntity(value) ?? (Array.isArray(value) ? route : undefined),
);

export const onlyType = ["type", t.optional(entityType), "Only entities of this type."] as const;

/** The shape that an `area` or a `course` stands for. */
export function shapeOf(context: GardenContext, given: string | Shape): Shape {
  const figure: Figure = context.resolve(given);
  if (isShape(figure)) return figure;
  throw new Error(`'${given as string}' is a single point, with no line or outline`);
}
