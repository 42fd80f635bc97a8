import { createRuntime } from "@tidelock/core";
import { fengari } from "@tidelock/engine-fengari";
import { quickjs } from "@tidelock/engine-quickjs";
import { wasmoon } from "@tidelock/engine-wasmoon";
import { createGarden, MemoryCanvas, renderSvg } from "@tidelock/host-garden";

const engines = { wasmoon, fengari, quickjs };

const scripts = {
  lua: {
    wait: "return twice(21)",
    spin: "while true do end",
    plant: 'garden.plants.place({ species = "lavender", x = 1, y = 2 })',
  },
  javascript: {
    wait: "return await twice(21)",
    spin: "for (;;);",
    plant: 'garden.plants.place({ species: "lavender", x: 1, y: 2 })',
  },
};

export async function exercise(engineName) {
  try {
    const engine = engines[engineName]();
    const { wait, spin, plant } = scripts[engine.manifest.language];
    const runtime = await createRuntime({ engine, api: { twice: async (n) => n * 2 } });
    const garden = await createGarden({ engine, capabilities: ["plant-placement"] });
    const canvas = new MemoryCanvas();
    const planted = await garden.run(plant, { canvas });
    return {
      values: (await runtime.run(wait)).values,
      limit: (await runtime.run(spin, { limits: { instructions: 10_000 } })).limit,
      planted: planted.error?.message ?? planted.changes.length,
      drawn: renderSvg(canvas.toPlan()).includes("<svg"),
    };
  } catch (error) {
    return { failure: String(error) };
  }
}
