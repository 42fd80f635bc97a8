import { bareMessage, outlineApi, type Engine, type OutputLine } from "@tidelock/core";
import type { ScriptError } from "@tidelock/core";
import { createGarden, gardenApi, gardenApiDocs, gardenCapabilities } from "@tidelock/host-garden";
import type { Garden } from "@tidelock/host-garden";
import { expose } from "comlink";
import { engines, type EngineName } from "./engines.js";
import { LiveCanvas } from "./live-canvas.js";
import { preview } from "./preview.js";
import type { Runner } from "./protocol.js";
import { signalFor } from "./stop-token.js";

const MAX_MESSAGE_LENGTH = 2_000;

const modules: Record<EngineName, () => Promise<{ default: () => Engine }>> = {
  wasmoon: () => import("@tidelock/engine-wasmoon"),
  fengari: () => import("@tidelock/engine-fengari"),
  quickjs: () => import("@tidelock/engine-quickjs"),
};

const gardens: Partial<Record<EngineName, Garden>> = {};
let canvas = new LiveCanvas();

async function gardenOn(name: EngineName): Promise<Garden> {
  return (gardens[name] ??= await createGarden({ engine: (await modules[name]()).default() }));
}

function forDisplay(error: ScriptError | undefined): ScriptError | undefined {
  if (error === undefined) return undefined;
  const { file, line, traceback } = error;
  return { file, line, traceback, message: bareMessage(error).slice(0, MAX_MESSAGE_LENGTH) };
}

expose({
  capabilities: () => gardenCapabilities,

  outline: (language) => outlineApi(gardenApi, { ...gardenApiDocs, language }),

  async check({ engine, name, source }) {
    const garden = await gardenOn(engine);
    return forDisplay((await garden.check(source, { name })).error);
  },

  async run({ engine, source, changesQuota, stopToken, ...options }, onProgress) {
    const garden = await gardenOn(engine);
    const subtitle = options.name;
    const unreported: OutputLine[] = [];
    const reportProgress = (): void => {
      const drawing = canvas.drawIfDue({ subtitle });
      if (drawing || unreported.length > 0) onProgress({ lines: unreported.splice(0), drawing });
    };
    const result = await garden.run(source, {
      ...options,
      canvas,
      quotas: { changes: changesQuota },
      signal: signalFor(stopToken, reportProgress),
      onOutput: (line) => unreported.push(line),
    });
    const { status, limit, output, usage, profile, counters, changes } = result;
    return {
      status,
      limit,
      output,
      usage,
      profile,
      error: forDisplay(result.error),
      returned: preview(result.values, engines[engine].language),
      changes: counters.creations + counters.mutations,
      drawing: canvas.draw({ changes, subtitle: changes.length > 0 ? subtitle : undefined }),
    };
  },

  changePlan(action) {
    if (action === "reset") canvas = new LiveCanvas();
    else canvas[action]();
    return canvas.draw();
  },
} satisfies Runner);
