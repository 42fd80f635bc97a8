import { extent, range, ticks, tickStep } from "d3-array";
import { contours } from "d3-contour";
import { covers, grow } from "../geometry/bounds.js";
import type { Path, Point, Surface, Terrain } from "../plan/model.js";
import { MAP_WIDTH, type Frame } from "./frame.js";
import { data, el, type Content } from "./markup.js";
import { paintOf, textureOf } from "./textures.js";
import { colors, halo, text } from "./theme.js";

/** The side of a grid square, in metres. */
export function gridStep({ view }: Frame): number {
  return tickStep(view.minX, view.maxX, 24);
}

export function drawGrid(frame: Frame): Content {
  const { minX, minY, maxX, maxY } = frame.view;
  const step = gridStep(frame);
  const multiples = (from: number, to: number): number[] =>
    range(Math.ceil(from / step), to / step).map((i) => i * step);
  const d = [
    ...multiples(minX, maxX).map((x) => data`M${frame.at({ x, y: 0 }).x} 0V${frame.height}`),
    ...multiples(minY, maxY).map((y) => data`M0 ${frame.at({ x: 0, y }).y}H${MAP_WIDTH}`),
  ].join("");
  return el("path", { d, stroke: colors.grid, "stroke-width": 0.7 });
}

export function drawSurface(surface: Surface, frame: Frame): Content {
  const d = frame.outline(surface.points);
  const coping = { d, fill: "none", stroke: "#c9c2b0", "stroke-width": frame.scale * 0.35 };
  return [
    surface.type === "pond" && el("path", coping),
    el("path", { d, ...paintOf(textureOf(surface)), "stroke-width": surface.height ? 3 : 1.1 }),
  ];
}

export function drawPath(path: Path, frame: Frame): Content {
  const { fill, stroke } = paintOf(textureOf(path));
  const line = { d: frame.line(path.points), fill: "none" };
  const width = path.width * frame.scale;
  return [
    el("path", { ...line, stroke, "stroke-width": width + 1.1 }),
    el("path", { ...line, stroke: fill, "stroke-width": Math.max(width - 1.1, 0.5) }),
  ];
}

/** Splits a ring where it leaves the grid: those stretches only close it, and are no contour. */
function stretchesOf(ring: readonly Point[], isInside: (point: Point) => boolean): Point[][] {
  const stretches: Point[][] = [[]];
  for (const point of ring) {
    if (isInside(point)) stretches.at(-1)!.push(point);
    else if (stretches.at(-1)!.length > 0) stretches.push([]);
  }
  return stretches.filter((stretch) => stretch.length > 1);
}

export function drawContours(terrain: Terrain, frame: Frame): Content {
  const { elevations, cellSize } = terrain;
  const [columns, rows] = [elevations[0]!.length, elevations.length];
  const values = elevations.flat();
  const [lowest, highest] = extent(values) as [number, number];
  const [maxX, maxY] = [terrain.x + (columns - 1) * cellSize, terrain.y + (rows - 1) * cellSize];
  const grid = grow({ minX: terrain.x, minY: terrain.y, maxX, maxY }, cellSize / 100);
  const legible = { ...frame.view, maxY: frame.view.maxY - 14 / frame.scale };
  const tracer = contours().size([columns, rows]);
  return ticks(lowest, highest, 6).map((level) => {
    // d3 puts each sample in the middle of its cell.
    const toGround = ([x, y]: number[]): Point => ({
      x: terrain.x + (x! - 0.5) * cellSize,
      y: terrain.y + (y! - 0.5) * cellSize,
    });
    const stretches = tracer
      .contour(values, level)
      .coordinates.flat()
      .flatMap((ring) => stretchesOf(ring.map(toGround), (point) => covers(grid, point)));
    const shown = stretches.flat().filter((point) => covers(legible, point));
    if (shown.length === 0) return undefined;
    const end = frame.at(shown.reduce((a, b) => (b.x > a.x ? b : a)));
    const d = stretches.map((stretch) => frame.line(stretch)).join("");
    return el(
      "g",
      { fill: colors.contour, "font-size": 9, "text-anchor": "middle" },
      el("path", {
        d,
        fill: "none",
        stroke: colors.contour,
        "stroke-width": 0.8,
        "stroke-dasharray": "7 4",
        opacity: 0.55,
      }),
      text(Math.min(end.x, MAP_WIDTH - 14), end.y - 2, `${level > 0 ? "+" : ""}${level}`, halo),
    );
  });
}
