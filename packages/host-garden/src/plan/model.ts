/** A position in metres: `x` runs east and `y` north. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A rectangle along the axes. */
export interface Bounds {
  readonly minX: number;
  readonly minY: number;
  readonly maxX: number;
  readonly maxY: number;
}

/** What every entity has. */
export interface EntityBase {
  readonly id: string;
  readonly name?: string;
  /** Already in the garden, so left out of the costs. */
  readonly existing?: boolean;
}

export interface Plant extends EntityBase, Point {
  readonly type: "plant";
  readonly species: string;
  /** Width when grown. */
  readonly spread: number;
  /** Overrides the height of the species. */
  readonly height?: number;
}

/** A piece of ground inside an outline. */
export interface Surface extends EntityBase {
  readonly type: "bed" | "lawn" | "patio" | "pond";
  readonly points: readonly Point[];
  readonly material?: string;
  /** For a raised bed or terrace. */
  readonly height?: number;
}

export interface Path extends EntityBase {
  readonly type: "path";
  /** The centre line. */
  readonly points: readonly Point[];
  readonly width: number;
  readonly material?: string;
}

export interface Fence extends EntityBase {
  readonly type: "fence";
  readonly points: readonly Point[];
  readonly height: number;
  readonly material?: string;
}

export interface Structure extends EntityBase {
  readonly type: "structure";
  /** Such as `shed`, `greenhouse` or `pergola`. */
  readonly kind: string;
  readonly points: readonly Point[];
  readonly height: number;
}

/** A light or a sprinkler, which reaches a circle or a sector of one. */
export interface Fixture extends EntityBase, Point {
  readonly type: "light" | "sprinkler";
  readonly radius: number;
  /** Width of the sector in degrees; 360 is a full circle. */
  readonly arc: number;
  /** Compass bearing of the middle of the sector. */
  readonly direction: number;
  readonly model?: string;
  readonly height?: number;
}

export interface Label extends EntityBase, Point {
  readonly type: "label";
  readonly text: string;
}

/** Anything on a plan. Entities are never changed in place: a change replaces one. */
export type Entity = Plant | Surface | Path | Fence | Structure | Fixture | Label;
export type EntityType = Entity["type"];

/** An entry in a plan's plant catalogue. */
export interface Species {
  readonly commonName?: string;
  /** Picks the symbol in drawings. */
  readonly form: "tree" | "conifer" | "shrub" | "hedge" | "perennial" | "grass";
  readonly spread: number;
  readonly height: number;
  /** As `#rrggbb`. */
  readonly color?: string;
}

/** Elevations on a square grid, whose south-west corner is at `x`, `y`. */
export interface Terrain extends Point {
  readonly cellSize: number;
  /** Rows from south to north, each from west to east. */
  readonly elevations: readonly (readonly number[])[];
}

/** The parts of a plan that scripts read and cannot change. */
export interface Site {
  readonly name?: string;
  readonly currency?: string;
  readonly species?: Readonly<Record<string, Species>>;
  /** Unit prices, by species, material, kind or model. */
  readonly prices?: Readonly<Record<string, number>>;
  /** Without it the ground is level, at 0. */
  readonly terrain?: Terrain;
}

/** A garden, as its file holds it. */
export interface Plan extends Site {
  readonly version: 1;
  /** In drawing order. */
  readonly entities: readonly Entity[];
}
