import { t } from "@tidelock/core";
import { grow } from "../geometry/bounds.js";
import { boundsOf, distanceBetween, type Shape } from "../geometry/figures.js";
import { RADIANS_PER_DEGREE, towards } from "../geometry/lines.js";
import { elevationAt, slopeAt } from "../geometry/terrain.js";
import { entity, heightOf } from "../plan/entities.js";
import { bearing, between, height, MAX_SIZE, optional } from "../plan/fields.js";
import { entityRef, place } from "./arguments.js";
import { declare } from "./context.js";
import { revise } from "./edit.js";

const slope = t.named(
  "Slope",
  t.record({
    percent: t.describe(t.number, "Metres of fall in 100."),
    degrees: t.number,
    downhill: optional(t.number, "The compass bearing that water runs in, unless it is level."),
  }),
);

export const terrain = {
  elevationAt: declare(
    {
      description: "The height of the ground in metres; 0 on a plan without terrain.",
      params: [["place", place]],
      returns: t.number,
      capability: "terrain",
    },
    (point, { context }) => elevationAt(context.read().site.terrain, point),
  ),

  slopeAt: declare(
    {
      description: "How steep the ground is, and which way it falls.",
      params: [["place", place]],
      returns: slope,
      capability: "terrain",
    },
    (point, { context }) => slopeAt(context.read().site.terrain, point),
  ),
};

const sun = t.record({
  azimuth: t.describe(bearing, "The sun's compass bearing."),
  altitude: t.describe(between(1, 90), "Degrees above the horizon."),
});

export const heights = {
  of: declare(
    {
      description: "Metres above the ground: its own height, else that of its species, else 0.",
      params: [["entity", entityRef]],
      returns: t.number,
      capability: "3d",
    },
    (id, { context }) => heightOf(context.read().site, context.entity(id)),
  ),

  set: declare(
    {
      description: "Sets the height of anything but a path or a label.",
      params: [
        ["entity", entityRef],
        ["height", height],
      ],
      returns: entity,
      capability: "3d",
    },
    (id, metres, call) => revise(call.context.entity(id), { height: metres }, call),
  ),

  shading: declare(
    {
      description: "The plants, structures and fences whose shadow falls on a place, if level.",
      params: [
        ["place", place],
        ["sun", sun],
      ],
      returns: t.list(entity),
      capability: "3d",
    },
    (point, { azimuth, altitude }, { context }) => {
      const canvas = context.read();
      // Whatever stands on this line, and is `metres` tall, blocks the sun.
      const sunward = (metres: number): Shape => ({
        type: "fence",
        points: [point, towards(point, azimuth, metres / Math.tan(altitude * RADIANS_PER_DEGREE))],
      });
      return canvas.touching(grow(boundsOf(sunward(MAX_SIZE)), MAX_SIZE / 2)).filter((other) => {
        if (other.type !== "plant" && other.type !== "structure" && other.type !== "fence") {
          return false;
        }
        const metres = heightOf(canvas.site, other);
        const radius = other.type === "plant" ? other.spread / 2 : 0;
        return metres > 0 && distanceBetween(other, sunward(metres)) <= radius;
      });
    },
  ),
};
