import type { Point } from "../plan/model.js";

export const RADIANS_PER_DEGREE = Math.PI / 180;

export function pointDistance(a: Point, b: Point): number {
  // Math.hypot is several times slower, and coordinates are too small to overflow.
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/** Degrees clockwise from north, from 0 up to 360. */
export function bearingOf(from: Point, to: Point): number {
  return (Math.atan2(to.x - from.x, to.y - from.y) / RADIANS_PER_DEGREE + 360) % 360;
}

export function towards(from: Point, bearing: number, distance: number): Point {
  const angle = bearing * RADIANS_PER_DEGREE;
  return { x: from.x + Math.sin(angle) * distance, y: from.y + Math.cos(angle) * distance };
}

export function interpolate(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

/** Rounds away the noise of arithmetic, and with it negative zero. */
export function round(value: number, decimals: number): number {
  return Math.round(value * 10 ** decimals) / 10 ** decimals + 0;
}

export function toMillimetre({ x, y }: Point): Point {
  return { x: round(x, 3), y: round(y, 3) };
}

/** The line that goes once round an outline. */
export function closeLoop(outline: readonly Point[]): Point[] {
  return [...outline, outline[0]!];
}

export function withoutRepeats(line: readonly Point[]): Point[] {
  return line.filter((point, i) => i === 0 || pointDistance(point, line[i - 1]!) > 0);
}

export function lineLength(line: readonly Point[]): number {
  let length = 0;
  for (let i = 1; i < line.length; i++) length += pointDistance(line[i - 1]!, line[i]!);
  return length;
}

export function distanceToLine(point: Point, line: readonly Point[]): number {
  let least = (line[0]!.x - point.x) ** 2 + (line[0]!.y - point.y) ** 2;
  for (let i = 1; i < line.length; i++) {
    const from = line[i - 1]!;
    const dx = line[i]!.x - from.x;
    const dy = line[i]!.y - from.y;
    const along = ((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy || 1);
    const share = Math.max(0, Math.min(1, along));
    const squared = (from.x + dx * share - point.x) ** 2 + (from.y + dy * share - point.y) ** 2;
    if (squared < least) least = squared;
  }
  return Math.sqrt(least);
}

const ROUNDING_NOISE = 1e-9;

/** 1 if `point` is left of the line from `a` to `b`, -1 if it is right of it, and 0 if in line. */
function sideOf(a: Point, b: Point, point: Point): number {
  const cross = (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
  return cross > ROUNDING_NOISE ? 1 : cross < -ROUNDING_NOISE ? -1 : 0;
}

/** Negative if the segments ab and cd cross, positive if they are apart, and 0 if they may touch. */
function separation(a: Point, b: Point, c: Point, d: Point): number {
  const first = sideOf(a, b, c) * sideOf(a, b, d);
  return first > 0 ? first : Math.max(first, sideOf(c, d, a) * sideOf(c, d, b));
}

/** Whether one line passes through the other. Touching is not crossing. */
export function linesCross(one: readonly Point[], other: readonly Point[]): boolean {
  for (let i = 1; i < one.length; i++) {
    for (let j = 1; j < other.length; j++) {
      if (separation(one[i - 1]!, one[i]!, other[j - 1]!, other[j]!) < 0) return true;
    }
  }
  return false;
}

/** Touching counts here: an outline can pass through itself at a corner, and spoil its area. */
export function meetsItself(outline: readonly Point[]): boolean {
  const loop = withoutRepeats(closeLoop(outline));
  const touches = (i: number, j: number): boolean =>
    distanceToLine(loop[i]!, [loop[j - 1]!, loop[j]!]) < ROUNDING_NOISE;
  for (let i = 1; i < loop.length; i++) {
    // The last side adjoins the first.
    for (let j = i + 2; j < loop.length - Number(i === 1); j++) {
      const apart = separation(loop[i - 1]!, loop[i]!, loop[j - 1]!, loop[j]!);
      if (apart < 0 || (apart === 0 && (touches(i, j) || touches(j, i)))) return true;
    }
  }
  return false;
}
