import { areaD } from "clipper2-ts";
import { greatest, range } from "d3-array";
import type { Point } from "../plan/model.js";
import { boundsOf, contains, distanceBetween, edgeOf, isLine, pointsAt } from "./figures.js";
import { TOLERANCE, type Shape } from "./figures.js";
import { bearingOf, distanceToLine, interpolate, lineLength, pointDistance } from "./lines.js";
import { closeLoop, RADIANS_PER_DEGREE, towards, withoutRepeats } from "./lines.js";

/** The most positions that one call tries. */
const MAX_POSITIONS = 100_000;
const DEGREES_PER_CHORD = 5;

function checkCount(count: number, spacing: number): void {
  if (count <= MAX_POSITIONS) return;
  throw new Error(`a spacing of ${spacing} gives more than ${MAX_POSITIONS} positions`);
}

/** The signed angle from one bearing to another, from -180 up to 180. */
export function turnBetween(from: number, to: number): number {
  return ((((to - from) % 360) + 540) % 360) - 180;
}

/** Points on an arc, both ends included. */
export function arc(center: Point, radius: number, start: number, sweep: number): Point[] {
  const chords = Math.ceil(Math.abs(sweep) / DEGREES_PER_CHORD) || 1;
  return range(chords + 1).map((i) => towards(center, start + (sweep * i) / chords, radius));
}

function isLoop(line: readonly Point[]): boolean {
  return line.length > 2 && pointDistance(line[0]!, line.at(-1)!) < TOLERANCE;
}

/** The line that runs `offset` to the left of `line`. In a tight bend it doubles back on itself. */
function parallel(line: readonly Point[], offset: number): Point[] {
  const loops = isLoop(line);
  const bearings = line.slice(1).map((point, i) => bearingOf(line[i]!, point));
  const result = (loops ? line.slice(0, -1) : line).flatMap((corner, i) => {
    const before = bearings[i - 1] ?? bearings.at(loops ? -1 : 0)!;
    const turn = turnBetween(before, bearings[i] ?? before);
    if (turn * offset > 0) return arc(corner, offset, before - 90, turn);
    // On the inside of a hairpin the two sides would meet far away.
    if (Math.abs(turn) > 150)
      return [0, turn].map((by) => towards(corner, before - 90 + by, offset));
    const toMitre = offset / Math.cos((turn / 2) * RADIANS_PER_DEGREE);
    return [towards(corner, before - 90 + turn / 2, toMitre)];
  });
  return loops ? closeLoop(result) : result;
}

/** The stretches of `route` that pass `keep`. Those that end close together are joined. */
function trim(route: readonly Point[], spacing: number, keep: (at: Point) => boolean): Point[][] {
  checkCount(lineLength(route) / spacing, spacing);
  const samples = route.slice(1).flatMap((end, i) => {
    const steps = Math.ceil((4 * pointDistance(route[i]!, end)) / spacing);
    return range(steps).map((step) => interpolate(route[i]!, end, step / steps));
  });
  const adjoins = (stretch: Point[] | undefined, next: Point): boolean =>
    stretch !== undefined && pointDistance(stretch.at(-1)!, next) < spacing;
  const stretches: Point[][] = [];
  for (const point of [...samples, route.at(-1)!].filter(keep)) {
    if (adjoins(stretches.at(-1), point)) stretches.at(-1)!.push(point);
    else stretches.push([point]);
  }
  const [first] = stretches;
  if (!first || !isLoop(route) || !adjoins(stretches.at(-1), first[0]!)) return stretches;
  const last = stretches.pop()!;
  return last === first ? [closeLoop(first)] : [[...last, ...first], ...stretches.slice(1)];
}

function spaceOut(line: readonly Point[], spacing: number): Point[] {
  const length = lineLength(line);
  const gaps = Math.round(length / spacing);
  if (gaps === 0) return [line[0]!];
  checkCount(gaps, spacing);
  const distances = range(isLoop(line) ? gaps : gaps + 1).map((i) => (i * length) / gaps);
  return pointsAt(line, distances);
}

/** Evenly spaced points, `offset` to the left of a line or outside an outline. */
export function along(shape: Shape, spacing: number, offset: number, poll: () => void): Point[] {
  const edge = withoutRepeats(edgeOf(shape));
  if (offset === 0 || edge.length < 2) return spaceOut(edge, spacing);
  const leftIsInside = !isLine(shape) && areaD(edge) > 0;
  const isClear = (share: number) => (point: Point) => {
    poll();
    if (distanceToLine(point, edge) < Math.abs(offset) * share) return false;
    return isLine(shape) || (distanceBetween(point, shape) === 0) === offset < 0;
  };
  const route = parallel(edge, leftIsInside ? -offset : offset);
  // The first share allows for the chords of an arc, and the second for the joins.
  return trim(route, spacing, isClear(0.998))
    .flatMap((stretch) => spaceOut(stretch, spacing))
    .filter(isClear(0.98));
}

/** Staggered rows inside an outline, `spacing` from each other and `margin` from the edge. */
export function fill(area: Shape, spacing: number, margin: number, poll: () => void): Point[] {
  const { minX, minY, maxX, maxY } = boundsOf(area);
  const rowGap = (spacing * Math.sqrt(3)) / 2;
  const steps = (span: number, gap: number): number =>
    Math.max(0, Math.floor((span - 2 * margin + TOLERANCE) / gap) + 1);
  const [columns, rows] = [steps(maxX - minX, spacing), steps(maxY - minY, rowGap)];
  checkCount(Math.max(columns, 1) * rows, spacing);
  const west = (minX + maxX - (columns - 1) * spacing) / 2;
  const south = (minY + maxY - (rows - 1) * rowGap) / 2;
  const edge = edgeOf(area);
  const staggered = (shiftedRows: 0 | 1): Point[] =>
    range(rows)
      .flatMap((row) =>
        range(row % 2 === shiftedRows ? -0.5 : 0, columns).map((column) => ({
          x: west + column * spacing,
          y: south + row * rowGap,
        })),
      )
      .filter((point) => {
        poll();
        return contains(area, point) && distanceToLine(point, edge) >= margin - TOLERANCE;
      });
  return greatest([staggered(1), staggered(0)], ({ length }) => length)!;
}

/** Rounds corners by cutting them three times (Chaikin), which gives eight points for each. */
export function smooth(points: readonly Point[], closed: boolean): Point[] {
  const cutCorners = (line: readonly Point[]): Point[] => {
    const cuts = (closed ? line : line.slice(0, -1)).flatMap((point, i) => {
      const next = line[(i + 1) % line.length]!;
      return [interpolate(point, next, 0.25), interpolate(point, next, 0.75)];
    });
    return closed ? cuts : [line[0]!, ...cuts.slice(1, -1), line.at(-1)!];
  };
  return cutCorners(cutCorners(cutCorners(points)));
}
