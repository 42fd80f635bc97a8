import { readFileSync } from "node:fs";
import { describeError } from "@tidelock/core";
import { wasmoon } from "@tidelock/engine-wasmoon";
import { createGarden, gardenCapabilities, MemoryCanvas, parsePlan } from "@tidelock/host-garden";

export const garden = await createGarden({ engine: wasmoon(), capabilities: gardenCapabilities });

export const examples = new URL("../../../examples/garden/", import.meta.url);
export const sampleText = readFileSync(new URL("plan.json", examples), "utf8");
export const sample = parsePlan(sampleText);

export const points = (...pairs) => pairs.map(([x, y]) => ({ x, y }));
export const rectangle = (x, y, width, height) =>
  points([x, y], [x + width, y], [x + width, y + height], [x, y + height]);
export const plant = (id, x, y, more = {}) => ({
  id,
  type: "plant",
  x,
  y,
  species: "Box",
  spread: 1,
  ...more,
});

export function canvasOf(entities = [], site = {}) {
  return new MemoryCanvas({ version: 1, ...site, entities });
}

/** What a script that must succeed returns, as plain JSON values. */
export async function evaluate(script, canvas = canvasOf()) {
  const result = await garden.run(script, { canvas });
  if (result.error) throw new Error(describeError(result.error));
  return JSON.parse(
    JSON.stringify(result.values.length > 1 ? result.values : (result.values[0] ?? null)),
  );
}

/** The ids of the entities in the list that a Lua expression gives. */
export async function ids(expression, canvas) {
  const script = `local ids = {}
    for i, entity in ipairs(${expression}) do ids[i] = entity.id end
    return table.concat(ids, " ")`;
  return evaluate(script, canvas);
}

/** A value as a Lua expression. */
export function lua(value) {
  if (Array.isArray(value)) return `{ ${value.map(lua).join(", ")} }`;
  if (typeof value !== "object") return JSON.stringify(value);
  const fields = Object.entries(value).map(([key, field]) => `${key} = ${lua(field)}`);
  return `{ ${fields.join(", ")} }`;
}
