import { t, type Api } from "@tidelock/core";
import type { Canvas } from "../canvas/canvas.js";
import { capabilityFor } from "../capabilities.js";
import { boundsOfPoint, gapBetween, grow } from "../geometry/bounds.js";
import { coverage, reaches } from "../geometry/coverage.js";
import { boundsOf } from "../geometry/figures.js";
import { fields, schemas } from "../plan/entities.js";
import { MAX_SIZE, position } from "../plan/fields.js";
import type { Bounds, Fixture } from "../plan/model.js";
import { area, place, shapeOf } from "./arguments.js";
import { declare, poller, type GardenContext } from "./context.js";
import { creator } from "./create.js";

const squareMetres = t.describe(t.number, "Square metres.");
const gap = t.named(
  "Gap",
  t.record({ ...position, area: squareMetres }),
  "A patch that nothing reaches, and the point deepest inside it.",
);
const report = t.named(
  "Coverage",
  t.record({
    area: squareMetres,
    covered: squareMetres,
    fraction: t.describe(t.number, "From 0 to 1."),
    gaps: t.describe(t.list(gap), "Those of at least 0.01 square metres, largest first."),
  }),
);

/** Lights and sprinklers differ only in name. */
function fixtures(type: Fixture["type"], radius: number): Api<GardenContext> {
  const capability = capabilityFor[type];
  const inRange = (canvas: Canvas, bounds: Bounds): Fixture[] =>
    (canvas.touching(grow(bounds, MAX_SIZE), type) as Fixture[]).filter(
      (fixture) => gapBetween(bounds, boundsOfPoint(fixture)) <= fixture.radius,
    );
  const defaults = { radius, arc: 360, direction: 0 };
  return {
    place: creator(type, `Puts a ${type} on the plan.`, fields.fixture, defaults),

    reaching: declare(
      {
        description: `The ${type}s that reach a place.`,
        params: [["place", place]],
        returns: t.list(schemas[type]),
        capability,
      },
      (point, { context }) =>
        inRange(context.read(), boundsOfPoint(point)).filter((fixture) => reaches(fixture, point)),
    ),

    coverage: declare(
      {
        description: `How much of an area or a path the ${type}s reach, and where the gaps are.`,
        params: [["area", area]],
        returns: report,
        capability,
      },
      (given, call) => {
        const shape = shapeOf(call.context, given);
        return coverage(shape, inRange(call.context.read(), boundsOf(shape)), poller(call));
      },
    ),
  };
}

export const lighting = fixtures("light", 2);
export const irrigation = fixtures("sprinkler", 3);
