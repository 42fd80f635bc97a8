import { float, t } from "@tidelock/core";
import { estimate } from "../costs.js";
import { entityType } from "../plan/entities.js";
import { optional } from "../plan/fields.js";
import { entityRef } from "./arguments.js";
import { declare } from "./context.js";

const capability = "cost-estimation";

const line = t.named(
  "CostLine",
  t.record({
    type: entityType,
    item: t.describe(t.string, "The species, material, kind or model; else the type."),
    quantity: t.number,
    unit: t.literal("each", "m", "m2"),
    unitPrice: optional(t.number, "Absent if the price list lacks the item."),
    cost: t.optional(t.number),
  }),
);

const sheet = t.named(
  "Estimate",
  t.record({
    currency: t.optional(t.string),
    lines: t.describe(t.list(line), "By type, then by item."),
    total: t.describe(t.number, "Of the lines that have a price."),
    unpriced: t.describe(t.list(t.string), "The items that the total leaves out."),
  }),
);

// Sums of money are floats: a whole one could overflow an engine's 32-bit integers.
export const costs = {
  estimate: declare(
    {
      description: "Quantities and costs of all that is not `existing`.",
      params: [["entities", t.optional(t.list(entityRef)), "The whole plan by default."]],
      returns: sheet,
      capability,
    },
    (ids, { context }) => {
      const canvas = context.read();
      const chosen = ids ? [...new Set(ids)].map((id) => context.entity(id)) : canvas.entities();
      const { lines, total, ...rest } = estimate(canvas.site, chosen);
      const inFloats = lines.map((row) =>
        row.cost === undefined
          ? row
          : { ...row, unitPrice: float(row.unitPrice!), cost: float(row.cost) },
      );
      return { ...rest, lines: inFloats, total: float(total) };
    },
  ),

  of: declare(
    {
      description: "What one entity costs, unless the price list lacks it. 0 if it is `existing`.",
      params: [["entity", entityRef]],
      returns: t.optional(t.number),
      capability,
    },
    (id, { context }) => {
      const { total, unpriced } = estimate(context.read().site, [context.entity(id)]);
      return unpriced.length > 0 ? undefined : float(total);
    },
  ),
};
