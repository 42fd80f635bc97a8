import { wasmoon } from "@tidelock/engine-wasmoon";
import { createGarden, formatPlan, MemoryCanvas, parsePlan, renderSvg } from "../dist/index.js";

export async function run(planText, script) {
  const garden = await createGarden({ engine: wasmoon(), capabilities: ["irrigation"] });
  const canvas = new MemoryCanvas(parsePlan(planText));
  const { values, changes } = await garden.run(script, { canvas });
  const svg = renderSvg(canvas.toPlan(), { changes });
  canvas.undo();
  return { values, svg, undone: formatPlan(canvas.toPlan()) };
}
