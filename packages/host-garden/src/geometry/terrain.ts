import type { Point, Terrain } from "../plan/model.js";
import { bearingOf, RADIANS_PER_DEGREE, round } from "./lines.js";

export type Slope = { percent: number; degrees: number; downhill?: number };

/** Height, and rise per metre east and north. Past the grid, the ground keeps its edge's height. */
function groundAt(terrain: Terrain, { x, y }: Point): [number, number, number] {
  const { elevations, cellSize } = terrain;
  const locate = (metres: number, samples: number): [number, number, number] => {
    const cells = metres / cellSize;
    const clamped = Math.max(0, Math.min(samples - 1, cells));
    const cell = Math.min(Math.floor(clamped), samples - 2);
    return [cell, clamped - cell, clamped === cells ? 1 / cellSize : 0];
  };
  const [column, east, perMetreEast] = locate(x - terrain.x, elevations[0]!.length);
  const [row, north, perMetreNorth] = locate(y - terrain.y, elevations.length);
  const [southRow, northRow] = [elevations[row]!, elevations[row + 1]!];
  const southRise = southRow[column + 1]! - southRow[column]!;
  const northRise = northRow[column + 1]! - northRow[column]!;
  const below = southRow[column]! + southRise * east;
  const above = northRow[column]! + northRise * east;
  return [
    below + (above - below) * north,
    (southRise + (northRise - southRise) * north) * perMetreEast,
    (above - below) * perMetreNorth,
  ];
}

export function elevationAt(terrain: Terrain | undefined, point: Point): number {
  return terrain ? round(groundAt(terrain, point)[0], 6) : 0;
}

export function slopeAt(terrain: Terrain | undefined, point: Point): Slope {
  const [, x, y] = terrain ? groundAt(terrain, point) : [0, 0, 0];
  const rise = Math.hypot(x, y);
  const percent = round(rise * 100, 6);
  if (percent === 0) return { percent, degrees: 0 };
  return {
    percent,
    degrees: round(Math.atan(rise) / RADIANS_PER_DEGREE, 6),
    downhill: round(bearingOf({ x, y }, { x: 0, y: 0 }), 6) % 360,
  };
}
