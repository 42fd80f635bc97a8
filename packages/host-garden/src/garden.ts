import { createRuntime, TidelockError } from "@tidelock/core";
import type { Engine, Limits, Manifest, Policy, Result, RunOptions, Source } from "@tidelock/core";
import { GardenContext, type Counters } from "./api/context.js";
import { gardenApi } from "./api/index.js";
import type { Canvas } from "./canvas/canvas.js";
import type { Change } from "./canvas/journal.js";
import { checkCapabilities } from "./capabilities.js";
import type { Entity } from "./plan/model.js";

/** The product's limits on a run. The others are core's defaults. */
export const gardenLimits = Object.freeze({
  instructions: 1_000_000,
  timeMs: 15_000,
  outputLines: 1_000,
}) satisfies Partial<Limits>;

/** The most that one run may write to any canvas: entities, and the points in them. */
export const gardenQuotas = Object.freeze({ changes: 100_000, points: 500_000 });

export interface GardenOptions extends Omit<Policy, "context"> {
  readonly engine: Engine;
}

export interface GardenRunOptions extends Omit<RunOptions, "context"> {
  readonly canvas: Canvas;
  /** With `false`, `garden.debug.budget()` gives nil. The limits hold either way. */
  readonly tracked?: boolean;
}

/** How a run ended, and what it did to the canvas whichever way that was. */
export type GardenResult = Result & {
  readonly counters: Readonly<Counters>;
  /** The net change to each entity that the run touched. */
  readonly changes: readonly Change<Entity>[];
};

/** Runs automations. Make it once: it serves any number of canvases and accounts. */
export interface Garden {
  readonly manifest: Manifest;
  readonly limits: Limits;
  /** Runs a script in a fresh state, as one undo step. Runs on one canvas take turns. */
  run(source: Source, options: GardenRunOptions): Promise<GardenResult>;
  /** Compiles a script and runs none of it. */
  check(source: Source, options?: Pick<RunOptions, "name">): Promise<Result>;
}

const lastRunOn = new WeakMap<Canvas, Promise<unknown>>();

/** No capability is granted unless you name it, here or for a run. */
export async function createGarden(options: GardenOptions): Promise<Garden> {
  const runtime = await createRuntime<GardenContext>({
    ...options,
    api: gardenApi,
    limits: withDefaults(gardenLimits, options?.limits),
    quotas: withDefaults(gardenQuotas, options?.quotas),
    capabilities: checkCapabilities(options?.capabilities),
  });

  async function runAsStep(source: Source, run: GardenRunOptions): Promise<GardenResult> {
    const { canvas, tracked = true, ...rest } = run;
    const capabilities = checkCapabilities(rest.capabilities);
    const context = new GardenContext(canvas, tracked);
    const endStep = canvas.beginStep();
    try {
      const result = await runtime.run(source, { ...rest, capabilities, context });
      return { ...result, counters: context.counters, changes: context.changes() };
    } finally {
      endStep();
    }
  }

  return {
    manifest: runtime.manifest,
    limits: runtime.limits,
    check: (source, check) => runtime.check(source, check),
    async run(source, run) {
      if (typeof run?.canvas?.beginStep !== "function") {
        const message = "run needs a canvas, such as { canvas: new MemoryCanvas() }";
        throw new TidelockError("INVALID_OPTION", message);
      }
      const result = Promise.resolve(lastRunOn.get(run.canvas)).then(() => runAsStep(source, run));
      lastRunOn.set(run.canvas, result.then(ignore, ignore));
      return result;
    },
  };
}

/** Unlike a spread, this does not let `undefined` displace a default. */
function withDefaults<T extends object>(defaults: T, overrides: object = {}): T {
  const given = Object.entries(overrides).filter(([, value]) => value !== undefined);
  return { ...defaults, ...Object.fromEntries(given) };
}

function ignore(): void {}
