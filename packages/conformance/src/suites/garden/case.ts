import type { Limits } from "@tidelock/core";
import type { Entity, GardenCapability, GardenResult, Plan } from "@tidelock/host-garden";
import type { Case, PerLanguage } from "../../case.js";
import type { Expected } from "../../verify.js";

/** One automation, run on {@link plan} under the product's limits. */
export interface GardenCase extends Case {
  readonly script: PerLanguage;
  /** Runs first, as a run of its own, and must succeed. */
  readonly earlier?: PerLanguage;
  /** All eight by default. */
  readonly capabilities?: readonly GardenCapability[];
  readonly limits?: Partial<Limits>;
  readonly tracked?: false;
  /** Makes each of the editor's listings take this long. */
  readonly listingMs?: number;
  readonly expect: Expected<GardenResult>;
  /** The limits that a garden has unless told otherwise. */
  readonly expectLimits?: Partial<Limits>;
  /** What is on the canvas afterwards. By default, what was there before. */
  readonly expectEntities?: Expected<readonly Entity[]>;
}

const corners = (x: number, y: number, side: number): { x: number; y: number }[] => [
  { x, y },
  { x: x + side, y },
  { x: x + side, y: y + side },
  { x, y: y + side },
];

export const plan: Plan = {
  version: 1,
  species: { Oak: { form: "tree", spread: 4, height: 10 } },
  prices: { Oak: 40.25, mulch: 2 },
  terrain: {
    x: 0,
    y: 0,
    cellSize: 10,
    elevations: [
      [0.5, 1],
      [0.5, 1],
    ],
  },
  entities: [
    { id: "oak", type: "plant", x: 1, y: 1, species: "Oak", spread: 4 },
    { id: "rose", type: "plant", x: 7, y: 9, species: "Rose", spread: 1 },
    { id: "border", type: "bed", points: corners(0, 0, 4), material: "mulch" },
  ],
};

/** The plan's own entities, then `count` that match `added`. */
export function withAdded(count: number, added: Expected<Entity>): Expected<readonly Entity[]> {
  return [...plan.entities, ...Array.from({ length: count }, () => added)];
}
