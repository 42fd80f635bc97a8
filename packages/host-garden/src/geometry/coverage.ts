import { areaPaths, booleanOpWithPolyTree, Clipper, ClipType, difference } from "clipper2-ts";
import { EndType, FillRule, inflatePaths, isPositive, JoinType, PolyTree64 } from "clipper2-ts";
import { scalePath64, union, type Path64, type Paths64, type PolyPath64 } from "clipper2-ts";
import { group, range, sort, sum } from "d3-array";
import type { Bounds, Fixture, Point } from "../plan/model.js";
import { boundsOfPoints, gapBetween } from "./bounds.js";
import { CLIPPER_SCALE, deepestPoint, partsOf, type Part, type Shape } from "./figures.js";
import { arc, turnBetween } from "./layout.js";
import { bearingOf, pointDistance, round, toMillimetre } from "./lines.js";

export type Gap = { x: number; y: number; area: number };
export type Coverage = { area: number; covered: number; fraction: number; gaps: Gap[] };

// Clipper cannot be interrupted, so it gets small batches and bounded input.
const BATCH = 16;
const MAX_VERTICES = 50_000;
const SMALLEST_GAP = 0.01;

export function reaches(fixture: Fixture, point: Point): boolean {
  const distance = pointDistance(fixture, point);
  if (distance > fixture.radius) return false;
  const turn = round(turnBetween(fixture.direction, bearingOf(fixture, point)), 6);
  return distance === 0 || Math.abs(turn) <= fixture.arc / 2;
}

/** The outline of the ground that a fixture reaches. */
export function reachOf(fixture: Fixture): Point[] {
  const rim = arc(fixture, fixture.radius, fixture.direction - fixture.arc / 2, fixture.arc);
  return fixture.arc < 360 ? [{ x: fixture.x, y: fixture.y }, ...rim] : rim.slice(1);
}

function batches<T>(items: readonly T[], overlap = 0): T[][] {
  const starts = range(0, Math.max(items.length - overlap, 1), BATCH);
  return starts.map((start) => items.slice(start, start + BATCH + overlap));
}

function* pieces({ ring, line, radius }: Part): Generator<Paths64> {
  if (ring !== undefined) return yield [isPositive(ring) ? ring : ring.toReversed()];
  for (const stretch of batches(line, 1)) {
    const path = scalePath64(stretch, CLIPPER_SCALE);
    yield inflatePaths([path], radius * CLIPPER_SCALE, JoinType.Round, EndType.Round);
  }
}

function squareMetres(paths: Paths64): number {
  return Math.abs(areaPaths(paths)) / CLIPPER_SCALE ** 2;
}

/** Ground that is built up and cut away in steps, each of which takes only the rings near it. */
class Ground {
  #rings: { ring: Path64; bounds: Bounds }[] = [];

  get paths(): Paths64 {
    return this.#rings.map(({ ring }) => ring);
  }

  apply(operation: typeof difference, paths: Paths64): void {
    const reach = paths.map(boundsOfPoints);
    const parts = group(this.#rings, ({ bounds }) => reach.some((box) => !gapBetween(box, bounds)));
    const near = (parts.get(true) ?? []).map(({ ring }) => ring);
    const changed = operation(near, paths, FillRule.NonZero);
    this.#rings = changed
      .map((ring) => ({ ring, bounds: boundsOfPoints(ring) }))
      .concat(parts.get(false) ?? []);
    if (sum(this.#rings, ({ ring }) => ring.length) <= MAX_VERTICES) return;
    throw new Error(`the coverage has more than ${MAX_VERTICES} corners; ask about a smaller area`);
  }
}

/** How much of `shape` the fixtures reach, and where they do not. */
export function coverage(shape: Shape, fixtures: readonly Fixture[], poll: () => void): Coverage {
  const ground = new Ground();
  for (const part of partsOf(shape)) {
    for (const piece of pieces(part)) {
      poll();
      ground.apply(union, piece);
    }
  }
  const area = squareMetres(ground.paths);
  const scaledReach = (fixture: Fixture): Path64 => scalePath64(reachOf(fixture), CLIPPER_SCALE);
  // Working from south to north leaves finished rings behind.
  for (const batch of batches(sort(fixtures, ({ y }) => y))) {
    poll();
    ground.apply(difference, batch.map(scaledReach));
  }
  const covered = Math.max(0, area - squareMetres(ground.paths));
  return {
    area: round(area, 3),
    covered: round(covered, 3),
    fraction: area > 0 ? round(covered / area, 4) : 0,
    gaps: gapsIn(ground.paths, poll),
  };
}

function childrenOf(node: PolyPath64): PolyPath64[] {
  return range(node.count).map((i) => node.child(i));
}

function gapsIn(ground: Paths64, poll: () => void): Gap[] {
  const tree = new PolyTree64();
  booleanOpWithPolyTree(ClipType.Union, ground, null, tree, FillRule.NonZero);
  const gaps: Gap[] = [];
  const islands = childrenOf(tree);
  for (const island of islands) {
    poll();
    const holes = childrenOf(island);
    islands.push(...holes.flatMap(childrenOf));
    const rings = [island, ...holes].map((node) => node.polygon!);
    const area = round(squareMetres(rings), 3);
    if (area < SMALLEST_GAP) continue;
    const middle = deepestPoint(Clipper.scalePathsDFromInt(rings, 1 / CLIPPER_SCALE));
    gaps.push({ ...toMillimetre(middle), area });
  }
  return gaps.sort((a, b) => b.area - a.area);
}
