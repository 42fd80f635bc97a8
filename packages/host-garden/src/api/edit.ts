import { t, type HostCall, type Type } from "@tidelock/core";
import { centerOf } from "../geometry/figures.js";
import { round, toMillimetre } from "../geometry/lines.js";
import { checked } from "../plan/check.js";
import { commonFields, entity, fields, speciesOf } from "../plan/entities.js";
import { between, line, MAX_COORDINATE } from "../plan/fields.js";
import type { Entity, Point } from "../plan/model.js";
import { entityRef, place } from "./arguments.js";
import { declare, type GardenContext } from "./context.js";

type Call = HostCall<GardenContext>;

/** Replaces some fields, if the entity is still valid with them. */
export function revise(before: Entity, revision: object, call: Call): Entity {
  const after = checked(entity, { ...before, ...revision }, () => `'${before.id}'`);
  call.context.change(before, after, call);
  return after;
}

function shift(before: Entity, dx: number, dy: number, call: Call): Entity {
  const moved = ({ x, y }: Point): Point => ({ x: round(x + dx, 9), y: round(y + dy, 9) });
  const revision = "points" in before ? { points: before.points.map(moved) } : moved(before);
  return revise(before, revision, call);
}

const anyField: Record<string, Type> = Object.assign({}, ...Object.values(fields), commonFields, {
  points: line,
});
// Changing a height takes the `3d` capability.
delete anyField.height;
const revision = t.record(
  Object.fromEntries(Object.entries(anyField).map(([name, type]) => [name, t.optional(type)])),
);

const subject = ["entity", entityRef] as const;
const step = between(-2 * MAX_COORDINATE, 2 * MAX_COORDINATE);
const gated = "It needs the capability that creates its type.";

export const entities = {
  moveBy: declare(
    {
      description: `Moves an entity by some metres east and north. ${gated}`,
      params: [subject, ["by", t.record({ x: t.optional(step), y: t.optional(step) })]],
      returns: entity,
    },
    (id, { x = 0, y = 0 }, call) => shift(call.context.editable(id, call), x, y, call),
  ),

  moveTo: declare(
    {
      description: `Moves an entity so that its centre is at a place. ${gated}`,
      params: [subject, ["to", place]],
      returns: entity,
    },
    (id, to, call) => {
      const before = call.context.editable(id, call);
      if (!("points" in before)) return revise(before, to, call);
      const center = toMillimetre(centerOf(before));
      return shift(before, to.x - center.x, to.y - center.y, call);
    },
  ),

  update: declare(
    {
      description: `Changes the given fields. A new species brings its own spread. ${gated}`,
      params: [subject, ["fields", t.named("Revision", revision)]],
      returns: entity,
    },
    (id, given, call) => {
      const before = call.context.editable(id, call);
      const { species } = given;
      if (before.type === "plant" && typeof species === "string" && species !== before.species) {
        given.spread ??= speciesOf(call.context.canvas.site, species).spread;
      }
      return revise(before, given, call);
    },
  ),

  remove: declare({ description: `Removes an entity. ${gated}`, params: [subject] }, (id, call) =>
    call.context.change(call.context.editable(id, call), undefined, call),
  ),
};
