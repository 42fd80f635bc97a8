import { ascending, sum } from "d3-array";
import { areaOf, lengthOf } from "./geometry/figures.js";
import { round } from "./geometry/lines.js";
import { lookUp } from "./plan/entities.js";
import type { Entity, EntityType, Site } from "./plan/model.js";

export type CostLine = {
  type: EntityType;
  item: string;
  quantity: number;
  unit: "each" | "m" | "m2";
  unitPrice?: number;
  cost?: number;
};

export type Estimate = { currency?: string; lines: CostLine[]; total: number; unpriced: string[] };

function billFor(entity: Entity): [item: string, quantity: number, CostLine["unit"]] | undefined {
  if (entity.existing) return undefined;
  switch (entity.type) {
    case "label":
      return undefined;
    case "plant":
      return [entity.species, 1, "each"];
    case "light":
    case "sprinkler":
      return [entity.model ?? entity.type, 1, "each"];
    case "fence":
      return [entity.material ?? entity.type, lengthOf(entity), "m"];
    case "structure":
      return [entity.kind, areaOf(entity), "m2"];
    default:
      return [entity.material ?? entity.type, areaOf(entity), "m2"];
  }
}

/** A bill of quantities. Each line is worked out from its rounded quantity, so the sheet adds up. */
export function estimate(site: Site, entities: readonly Entity[]): Estimate {
  const byItem = new Map<string, CostLine>();
  for (const entity of entities) {
    const bill = billFor(entity);
    if (bill === undefined) continue;
    const [item, quantity, unit] = bill;
    const key = `${entity.type} ${item}`;
    const line = byItem.get(key);
    if (line) line.quantity += quantity;
    else byItem.set(key, { type: entity.type, item, quantity, unit });
  }
  const lines = [...byItem].sort(([a], [b]) => ascending(a, b)).map(([, line]) => line);
  const unpriced = new Set<string>();
  for (const line of lines) {
    line.quantity = round(line.quantity, 2);
    const unitPrice = lookUp(site.prices, line.item);
    if (unitPrice === undefined) unpriced.add(line.item);
    else Object.assign(line, { unitPrice, cost: round(line.quantity * unitPrice, 2) });
  }
  const total = round(sum(lines.map((line) => line.cost)), 2);
  return { currency: site.currency, lines, total, unpriced: [...unpriced] };
}
