import { t, type HostCall } from "@tidelock/core";
import { enclose } from "../geometry/bounds.js";
import { areaOf, boundsOf, centerOf, contains, distanceBetween } from "../geometry/figures.js";
import { lengthOf } from "../geometry/figures.js";
import { bearingOf, round, toMillimetre } from "../geometry/lines.js";
import { point } from "../plan/fields.js";
import { area, bounds, course, place, shapeOf, target } from "./arguments.js";
import { declare, type GardenContext } from "./context.js";

function reading({ context }: HostCall<GardenContext>): GardenContext {
  context.read();
  return context;
}

/** Lets a script compare a length with the figure that it was drawn to. */
function tidy(value: number): number {
  return round(value, 6);
}

export const measure = {
  distance: declare(
    {
      description: "Metres between the nearest edges, or 0 if they overlap. A plant is its stem.",
      params: [
        ["from", target],
        ["to", target],
      ],
      returns: t.number,
    },
    (from, to, call) => {
      const context = reading(call);
      return tidy(distanceBetween(context.resolve(from), context.resolve(to)));
    },
  ),

  bearing: declare(
    {
      description: "The direction from one place to another, in degrees clockwise from north.",
      params: [
        ["from", place],
        ["to", place],
      ],
      returns: t.number,
    },
    (from, to) => tidy(bearingOf(from, to)) % 360,
  ),

  length: declare(
    {
      description: "Metres along a path, a fence or a list of points, or round an outline.",
      params: [["line", course]],
      returns: t.number,
    },
    (line, call) => tidy(lengthOf(shapeOf(reading(call), line))),
  ),

  area: declare(
    {
      description: "Square metres inside an outline. For a path, its length times its width.",
      params: [["area", area]],
      returns: t.number,
    },
    (given, call) => tidy(areaOf(shapeOf(reading(call), given))),
  ),

  bounds: declare(
    {
      description: "The rectangle round an entity, or round the whole plan unless that is empty.",
      params: [["of", t.optional(target)]],
      returns: t.optional(bounds),
    },
    (given, { context }) => {
      const canvas = context.read();
      const figures = given === undefined ? canvas.entities() : [context.resolve(given)];
      const box = enclose(figures.map(boundsOf));
      if (box === undefined) return undefined;
      const { minX, minY, maxX, maxY } = box;
      return { minX: tidy(minX), minY: tidy(minY), maxX: tidy(maxX), maxY: tidy(maxY) };
    },
  ),

  center: declare(
    {
      description: "The point halfway along a line, or deepest inside an outline.",
      params: [["of", target]],
      returns: point,
    },
    (given, call) => toMillimetre(centerOf(reading(call).resolve(given))),
  ),

  contains: declare(
    {
      description: "Whether something lies wholly inside an area or on its edge.",
      params: [
        ["area", area],
        ["inner", target],
      ],
      returns: t.boolean,
    },
    (given, inner, call) => contains(shapeOf(reading(call), given), call.context.resolve(inner)),
  ),
};
