import { areaD, pointInPolygon, PointInPolygonResult, scalePath64, type Path64 } from "clipper2-ts";
import polylabel from "polylabel";
import type { Bounds, EntityType, Point } from "../plan/model.js";
import { boundsOfPoint, boundsOfPoints, covers, enclose, grow } from "./bounds.js";
import { bearingOf, closeLoop, distanceToLine, interpolate, lineLength } from "./lines.js";
import { linesCross, pointDistance, towards, withoutRepeats } from "./lines.js";

/** A line if its type says so, and otherwise an outline. */
export interface Shape {
  readonly type?: EntityType;
  readonly points: readonly Point[];
  readonly width?: number;
}

/** Whatever can be measured. Every entity is one. */
export type Figure = Point | Shape;

/** All ground within `radius` of a line, and inside it if it has a `ring`. */
export interface Part {
  readonly line: readonly Point[];
  readonly radius: number;
  readonly bounds: Bounds;
  readonly ring: Path64 | undefined;
}

/** Clipper is exact because it works in whole numbers: here, millimetres. */
export const CLIPPER_SCALE = 1_000;

export function isShape(figure: Figure): figure is Shape {
  return "points" in figure;
}

export function isLine({ type }: Shape): boolean {
  return type === "path" || type === "fence";
}

/** The centre line of a line, or the way round an outline. */
export function edgeOf(shape: Shape): readonly Point[] {
  return isLine(shape) ? shape.points : closeLoop(shape.points);
}

function strip(line: readonly Point[], radius: number): Part {
  return { line, radius, bounds: grow(boundsOfPoints(line), radius), ring: undefined };
}

function polygon(outline: readonly Point[]): Part {
  return { ...strip(closeLoop(outline), 0), ring: scalePath64([...outline], CLIPPER_SCALE) };
}

function rectangle(from: Point, to: Point, halfWidth: number): Part {
  const across = bearingOf(from, to) + 90;
  const side = (end: Point, sign: number): Point => towards(end, across, sign * halfWidth);
  return polygon([side(from, 1), side(to, 1), side(to, -1), side(from, -1)]);
}

function split(shape: Shape): Part[] {
  if (!isLine(shape)) return [polygon(shape.points)];
  const line = withoutRepeats(shape.points);
  const radius = (shape.width ?? 0) / 2;
  if (radius === 0 || line.length === 1) return [strip(line, radius)];
  // A path has round bends and square ends.
  const start = rectangle(line[0]!, line[1]!, radius);
  if (line.length === 2) return [start];
  return [start, strip(line.slice(1, -1), radius), rectangle(line.at(-2)!, line.at(-1)!, radius)];
}

const partsByShape = new WeakMap<Shape, Part[]>();

export function partsOf(shape: Shape): Part[] {
  let parts = partsByShape.get(shape);
  if (parts === undefined) partsByShape.set(shape, (parts = split(shape)));
  return parts;
}

/** The rectangle round an entity. A plant or a fixture is a point; a path includes its width. */
export function boundsOf(figure: Figure): Bounds {
  if (!isShape(figure)) return boundsOfPoint(figure);
  return enclose(partsOf(figure).map((part) => part.bounds))!;
}

function isInRing({ ring, bounds }: Part, point: Point): boolean {
  if (ring === undefined || !covers(bounds, point)) return false;
  const scaled = { x: Math.round(point.x * CLIPPER_SCALE), y: Math.round(point.y * CLIPPER_SCALE) };
  return pointInPolygon(scaled, ring) !== PointInPolygonResult.IsOutside;
}

function distanceToPart(point: Point, part: Part): number {
  return isInRing(part, point) ? 0 : Math.max(0, distanceToLine(point, part.line) - part.radius);
}

function distanceBetweenParts(a: Part, b: Part): number {
  if (isInRing(a, b.line[0]!) || isInRing(b, a.line[0]!) || linesCross(a.line, b.line)) return 0;
  const least = Math.min(
    ...a.line.map((point) => distanceToLine(point, b.line)),
    ...b.line.map((point) => distanceToLine(point, a.line)),
  );
  return Math.max(0, least - a.radius - b.radius);
}

/** From edge to edge; 0 if they touch or one is inside the other. */
export function distanceBetween(a: Figure, b: Figure): number {
  if (!isShape(b)) return isShape(a) ? distanceBetween(b, a) : pointDistance(a, b);
  let least = Infinity;
  for (const part of partsOf(b)) {
    if (!isShape(a)) least = Math.min(least, distanceToPart(a, part));
    else for (const own of partsOf(a)) least = Math.min(least, distanceBetweenParts(own, part));
  }
  return least;
}

/** How far outside an edge still counts as on it. */
export const TOLERANCE = 0.001;

/** Whether all of `inner` is inside `area` or on its edge. A path goes by its centre line. */
export function contains(area: Shape, inner: Figure): boolean {
  const isInside = (point: Point): boolean => distanceBetween(point, area) <= TOLERANCE;
  if (!isShape(inner)) return isInside(inner);
  const edge = edgeOf(inner);
  return (
    edge.every(isInside) &&
    edge.slice(1).every((point, i) => isInside(interpolate(edge[i]!, point, 0.5))) &&
    (isLine(area) || !linesCross(edge, edgeOf(area)))
  );
}

export function lengthOf(shape: Shape): number {
  return lineLength(edgeOf(shape));
}

export function areaOf(shape: Shape): number {
  return isLine(shape) ? lengthOf(shape) * (shape.width ?? 0) : Math.abs(areaD([...shape.points]));
}

/** The point deepest inside the first ring and outside the others. */
export function deepestPoint(rings: readonly (readonly Point[])[]): Point {
  const { minX, minY, maxX, maxY } = boundsOfPoints(rings[0]!);
  const [width, height] = [maxX - minX, maxY - minY];
  // A precision tied to the longer side bounds the search, however thin the outline is.
  const precision = Math.max(width, height, TOLERANCE) / 1_000;
  const coordinates = rings.map((ring) => ring.map(({ x, y }) => [x, y]));
  const [x, y] = polylabel(coordinates, precision);
  return { x, y };
}

/** The point at `distance` from the start of a line, for each of the ascending `distances`. */
export function pointsAt(line: readonly Point[], distances: readonly number[]): Point[] {
  let [index, start] = [1, 0];
  const segmentLength = (): number => pointDistance(line[index - 1]!, line[index]!);
  return distances.map((distance) => {
    for (; index < line.length - 1 && start + segmentLength() < distance; index++) {
      start += segmentLength();
    }
    return interpolate(line[index - 1]!, line[index]!, (distance - start) / (segmentLength() || 1));
  });
}

/** A point that is on the figure: halfway along a line, or deepest inside an outline. */
export function centerOf(figure: Figure): Point {
  if (!isShape(figure)) return { x: figure.x, y: figure.y };
  const { points } = figure;
  return isLine(figure) ? pointsAt(points, [lineLength(points) / 2])[0]! : deepestPoint([points]);
}
