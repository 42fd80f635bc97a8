import { t, type Type } from "@tidelock/core";
import { meetsItself } from "../geometry/lines.js";
import type { Point } from "./model.js";

// Squared distances then fit the 32-bit integers of some engines.
export const MAX_COORDINATE = 10_000;
/** The greatest height, spread, width or radius. */
export const MAX_SIZE = 100;
export const MAX_SHAPE_POINTS = 1_000;
const MAX_TEXT_LENGTH = 120;

export function between(least: number, most: number): Type<number> {
  return t.refine(t.number, `a number from ${least} to ${most}`, (n) => n >= least && n <= most);
}

export function optional<T>(type: Type<T>, description: string): Type<T | undefined> {
  return t.optional(t.describe(type, description));
}

export const coordinate = between(-MAX_COORDINATE, MAX_COORDINATE);
export const size = between(0.01, MAX_SIZE);
export const height = between(0, MAX_SIZE);
export const bearing = between(-360, 360);

// Without control characters, a name is safe to print in a terminal.
const oneLine = /^[^\p{Cc}\p{Cs}]+$/u;
export const text = t.refine(
  t.string,
  `one line of 1 to ${MAX_TEXT_LENGTH} characters`,
  (value) => value.length <= MAX_TEXT_LENGTH && oneLine.test(value),
);

export const position = {
  x: t.describe(coordinate, "Metres east."),
  y: t.describe(coordinate, "Metres north."),
};

export const point: Type<Point> = t.named("Point", t.record(position), "A position in metres.");

function points(least: number): Type<Point[]> {
  return t.refine(
    t.list(point),
    `a list of ${least} to ${MAX_SHAPE_POINTS} points`,
    ({ length }) => length >= least && length <= MAX_SHAPE_POINTS,
  );
}

export const line = points(2);
export const outline = t.refine(
  points(3),
  "an outline that does not touch or cross itself",
  (corners) => !meetsItself(corners),
);
