import { TidelockError } from "@tidelock/core";
import type { EntityType } from "./plan/model.js";

/** The modules that an account can have. */
export const gardenCapabilities = Object.freeze([
  "2d-drawing",
  "3d",
  "cost-estimation",
  "terrain",
  "lighting",
  "irrigation",
  "structure-editor",
  "plant-placement",
] as const);

export type GardenCapability = (typeof gardenCapabilities)[number];

/** What it takes to create, change or remove each type of entity. */
export const capabilityFor: Readonly<Record<EntityType, GardenCapability>> = {
  plant: "plant-placement",
  bed: "2d-drawing",
  lawn: "2d-drawing",
  patio: "2d-drawing",
  pond: "2d-drawing",
  path: "2d-drawing",
  label: "2d-drawing",
  fence: "structure-editor",
  structure: "structure-editor",
  light: "lighting",
  sprinkler: "irrigation",
};

/** A misspelt grant would only show later, as a script that is refused. */
export function checkCapabilities(granted: Iterable<string> | undefined): string[] | undefined {
  if (granted === undefined) return undefined;
  const names = typeof granted === "string" ? undefined : [...granted];
  const unknown = names?.find((name) => !gardenCapabilities.includes(name as GardenCapability));
  if (names !== undefined && unknown === undefined) return names;
  const problem = names ? `unknown capability "${unknown}"` : "capabilities must be a list";
  const message = `${problem}; the capabilities are ${gardenCapabilities.join(", ")}`;
  throw new TidelockError("INVALID_OPTION", message);
}
