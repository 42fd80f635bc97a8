import { t, type HostCall } from "@tidelock/core";
import { grow } from "../geometry/bounds.js";
import { boundsOf, contains, distanceBetween, isShape, TOLERANCE } from "../geometry/figures.js";
import type { Figure } from "../geometry/figures.js";
import { round } from "../geometry/lines.js";
import { entity, entityType } from "../plan/entities.js";
import { between, MAX_COORDINATE } from "../plan/fields.js";
import type { Entity } from "../plan/model.js";
import { area, onlyType, shapeOf, target } from "./arguments.js";
import { declare } from "./context.js";

const entities = t.list(entity);

/** An entity is infinitely far from itself, so that it is never its own neighbour. */
function distanceFrom(from: Figure, call: HostCall): (other: Entity) => number {
  const ownId = (from as Partial<Entity>).id;
  const isSlow = isShape(from);
  return (other) => {
    if (isSlow) call.throwIfStopped();
    return other.id === ownId ? Infinity : distanceBetween(from, other);
  };
}

export const find = {
  all: declare(
    { description: "Every entity on the plan, in drawing order.", returns: entities },
    ({ context }) => context.read().entities(),
  ),

  byType: declare(
    {
      description: "Every entity of one type, in drawing order.",
      params: [["type", entityType]],
      returns: entities,
    },
    (type, { context }) => context.read().entities(type),
  ),

  byId: declare(
    {
      description: "The entity with this id, if there is one.",
      params: [["id", t.string]],
      returns: t.optional(entity),
    },
    (id, { context }) => context.read().get(id),
  ),

  nearest: declare(
    {
      description: "The closest entity, if there is one. An entity never finds itself.",
      params: [["from", target], onlyType],
      returns: t.optional(entity),
    },
    (given, type, call) => {
      const from = call.context.resolve(given);
      return call.context.read().nearest(boundsOf(from), distanceFrom(from, call), type);
    },
  ),

  near: declare(
    {
      description: "The other entities within a distance, closest first.",
      params: [
        ["from", target],
        ["distance", between(0, 3 * MAX_COORDINATE), "Metres; 0 finds what touches it."],
        onlyType,
      ],
      returns: entities,
    },
    (given, most, type, call) => {
      const from = call.context.resolve(given);
      const distanceTo = distanceFrom(from, call);
      return call.context
        .read()
        .touching(grow(boundsOf(from), most + TOLERANCE), type)
        .map((other) => ({ other, distance: distanceTo(other) }))
        .filter(({ distance }) => round(distance, 6) <= most)
        .sort((a, b) => a.distance - b.distance)
        .map(({ other }) => other);
    },
  ),

  within: declare(
    {
      description: "The other entities that lie wholly inside an area, in drawing order.",
      params: [["area", area], onlyType],
      returns: entities,
    },
    (given, type, call) => {
      const shape = shapeOf(call.context, given);
      const candidates = call.context.read().touching(grow(boundsOf(shape), TOLERANCE), type);
      return candidates.filter((other) => {
        call.throwIfStopped();
        return other.id !== given && contains(shape, other);
      });
    },
  ),
};
