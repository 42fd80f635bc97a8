import type { Bounds, Point } from "../plan/model.js";

export function boundsOfPoint({ x, y }: Point): Bounds {
  return { minX: x, minY: y, maxX: x, maxY: y };
}

/** The bounds of them all, or `undefined` if there are none. */
export function enclose(all: Iterable<Bounds>): Bounds | undefined {
  let [minX, minY, maxX, maxY] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const bounds of all) {
    minX = Math.min(minX, bounds.minX);
    minY = Math.min(minY, bounds.minY);
    maxX = Math.max(maxX, bounds.maxX);
    maxY = Math.max(maxY, bounds.maxY);
  }
  return minX === Infinity ? undefined : { minX, minY, maxX, maxY };
}

export function boundsOfPoints(points: readonly Point[]): Bounds {
  return enclose(points.map(boundsOfPoint))!;
}

export function grow({ minX, minY, maxX, maxY }: Bounds, by: number): Bounds {
  return { minX: minX - by, minY: minY - by, maxX: maxX + by, maxY: maxY + by };
}

export function covers({ minX, minY, maxX, maxY }: Bounds, { x, y }: Point): boolean {
  return x >= minX && x <= maxX && y >= minY && y <= maxY;
}

/** The least distance between anything in `a` and anything in `b`. */
export function gapBetween(a: Bounds, b: Bounds): number {
  const dx = a.minX > b.maxX ? a.minX - b.maxX : b.minX > a.maxX ? b.minX - a.maxX : 0;
  const dy = a.minY > b.maxY ? a.minY - b.maxY : b.minY > a.maxY ? b.minY - a.maxY : 0;
  return Math.sqrt(dx * dx + dy * dy);
}

export function cornersOf({ minX, minY, maxX, maxY }: Bounds): Point[] {
  return [
    { x: minX, y: minY },
    { x: maxX, y: minY },
    { x: maxX, y: maxY },
    { x: minX, y: maxY },
  ];
}
