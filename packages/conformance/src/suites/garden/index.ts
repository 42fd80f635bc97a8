import type { Engine } from "@tidelock/core";
import { createGarden, gardenCapabilities, MemoryCanvas } from "@tidelock/host-garden";
import type { Entity, EntityType, Garden } from "@tidelock/host-garden";
import type { PortableSubject, Suite } from "../../case.js";
import { withValuesLike } from "../../several-values.js";
import { exactly, verify } from "../../verify.js";
import { canvasCases } from "./canvas.js";
import { capabilityCases } from "./capabilities.js";
import { plan, type GardenCase } from "./case.js";
import { limitCases } from "./limits.js";

class SlowCanvas extends MemoryCanvas {
  listingMs = 0;

  override entities(type?: EntityType): Entity[] {
    const end = performance.now() + this.listingMs;
    while (performance.now() < end);
    return super.entities(type);
  }
}

// One garden serves all cases, as it serves all of an editor's runs.
const gardens = new WeakMap<Engine, Promise<Garden>>();

async function run(testCase: GardenCase, { engine }: PortableSubject): Promise<void> {
  if (!gardens.has(engine)) gardens.set(engine, createGarden({ engine }));
  const garden = await gardens.get(engine)!;
  verify("the garden's limits", garden.limits, testCase.expectLimits ?? {});

  const { language } = engine.manifest;
  const { capabilities = gardenCapabilities, limits, tracked } = testCase;
  const canvas = new SlowCanvas(plan);
  if (testCase.earlier) {
    const earlier = await garden.run(testCase.earlier[language]!, { canvas, capabilities });
    verify("the earlier run", earlier, { status: "ok" });
  }
  const before = canvas.entities();
  canvas.listingMs = testCase.listingMs ?? 0;
  const options = { canvas, capabilities, limits, tracked };
  const result = await garden.run(testCase.script[language]!, options);
  canvas.listingMs = 0;
  const { values } = testCase.expect as { values?: unknown };
  verify("the result", withValuesLike(values, result, language), testCase.expect);

  const after = canvas.entities();
  verify("the canvas", after, testCase.expectEntities ?? exactly(before));
  if (testCase.expectEntities === undefined) return;
  canvas.undo();
  verify("the canvas after one undo", canvas.entities(), exactly(before));
  canvas.redo();
  verify("the canvas after a redo", canvas.entities(), exactly(after));
}

export const suite: Suite<GardenCase, PortableSubject> = {
  name: "garden",
  source: "garden",
  cases: [...limitCases, ...capabilityCases, ...canvasCases],
  script: (testCase, language) => testCase.script[language],
  run,
};
