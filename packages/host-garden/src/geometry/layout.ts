import { areaD } from "clipper2-ts";
import { range } from "d3-array";
import type { Point } from "../plan/model.js";
import { boundsOf, contains, edgeOf, isLine, pointsAt, TOLERANCE, type Shape } from "./figures.js";
import { bearingOf, distanceToLine, interpolate, lineLength, pointDistance } from "./lines.js";
import { RADIANS_PER_DEGREE, towards, withoutRepeats } from "./lines.js";

/** The most positions that one call tries. */
const MAX_POSITIONS = 100_000;
const DEGREES_PER_CHORD = 10;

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
  const chords = Math.ceil((2 * Math.abs(sweep)) / DEGREES_PER_CHORD) || 1;
  return range(chords + 1).map((i) => towards(center, start + (sweep * i) / chords, radius));
}

/** The line that runs `offset` to the left of `line`. */
function parallel(line: readonly Point[], offset: number): Point[] {
  const isLoop = pointDistance(line[0]!, line.at(-1)!) === 0;
  const bearings = line.slice(1).map((point, i) => bearingOf(line[i]!, point));
  const result = line.flatMap((corner, i) => {
    const before = bearings[i - 1] ?? bearings.at(isLoop ? -1 : 0)!;
    const turn = turnBetween(before, bearings[i] ?? bearings.at(isLoop ? 0 : -1)!);
    if (turn * offset > 0) return arc(corner, offset, before - 90, turn);
    // On the inside of a hairpin the two sides would meet far away.
    const stretch = Math.min(1 / Math.cos((turn / 2) * RADIANS_PER_DEGREE), 4);
    return [towards(corner, before - 90 + turn / 2, offset * stretch)];
  });
  return isLoop ? [...result.slice(0, result.findLastIndex(isAt(result[0]!))), result[0]!] : result;
}

function isAt(place: Point): (point: Point) => boolean {
  return (point) => pointDistance(point, place) < TOLERANCE;
}

/** Evenly spaced points, `offset` to the left of a line or outside an outline. */
export function along(shape: Shape, spacing: number, offset: number, poll: () => void): Point[] {
  const edge = withoutRepeats(edgeOf(shape));
  if (edge.length < 2) return edge;
  const leftIsInside = !isLine(shape) && areaD(edge) > 0;
  const route = offset === 0 ? edge : parallel(edge, leftIsInside ? -offset : offset);
  const length = lineLength(route);
  const gaps = Math.max(1, Math.round(length / spacing));
  checkCount(gaps, spacing);
  const count = isAt(edge[0]!)(edge.at(-1)!) ? gaps : gaps + 1;
  const distances = range(count).map((i) => (i * length) / gaps);
  // Where a bend is tighter than the offset, the route strays closer than was asked for.
  return pointsAt(route, distances).filter((point) => {
    poll();
    return offset === 0 || distanceToLine(point, edge) >= Math.abs(offset) * 0.99;
  });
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
  return range(rows)
    .flatMap((row) =>
      range(-(row % 2) / 2, columns).map((column) => ({
        x: west + column * spacing,
        y: south + row * rowGap,
      })),
    )
    .filter((point) => {
      poll();
      return contains(area, point) && distanceToLine(point, edge) >= margin - TOLERANCE;
    });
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
