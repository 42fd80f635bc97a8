import { t } from "@tidelock/core";
import { isLine } from "../geometry/figures.js";
import { along, arc, fill, smooth } from "../geometry/layout.js";
import { toMillimetre } from "../geometry/lines.js";
import { between, line, MAX_SIZE, optional, point, size } from "../plan/fields.js";
import { area, course, place, shapeOf } from "./arguments.js";
import { declare, poller } from "./context.js";

const points = t.list(point);

export const layout = {
  along: declare(
    {
      description: "Evenly spaced points from one end of a line to the other, or round an outline.",
      params: [
        ["line", course],
        [
          "options",
          t.record({
            spacing: t.describe(size, "Metres, adjusted so that the gaps are equal."),
            offset: optional(
              between(-MAX_SIZE, MAX_SIZE),
              "Metres left of the centre line, or outside the outline. Negative for the other side.",
            ),
          }),
        ],
      ],
      returns: points,
    },
    (given, { spacing, offset = 0 }, call) => {
      call.context.read();
      return along(shapeOf(call.context, given), spacing, offset, poller(call)).map(toMillimetre);
    },
  ),

  fill: declare(
    {
      description: "Points in staggered rows that fill an outline.",
      params: [
        ["area", area],
        [
          "options",
          t.record({
            spacing: t.describe(size, "Metres from each point to its neighbours."),
            margin: optional(
              between(0, MAX_SIZE),
              "Metres kept clear along the edge; half the spacing by default.",
            ),
          }),
        ],
      ],
      returns: points,
    },
    (given, { spacing, margin = spacing / 2 }, call) => {
      call.context.read();
      const shape = shapeOf(call.context, given);
      if (isLine(shape)) throw new Error(`'${given as string}' is a line; use garden.layout.along`);
      return fill(shape, spacing, margin, poller(call)).map(toMillimetre);
    },
  ),

  circle: declare(
    {
      description: "The outline of a circle.",
      params: [
        ["center", place],
        ["radius", size],
      ],
      returns: points,
    },
    (center, radius) => arc(center, radius, 0, 360).slice(0, -1).map(toMillimetre),
  ),

  smooth: declare(
    {
      description:
        "A curve that rounds off the corners of a line, with about eight points for each.",
      params: [
        ["points", line],
        ["options", t.optional(t.record({ closed: optional(t.boolean, "True for an outline.") }))],
      ],
      returns: points,
    },
    (corners, options) => smooth(corners, options?.closed ?? false).map(toMillimetre),
  ),
};
