import { createRuntime, type Api, type Runtime } from "@tidelock/core";
import { wasmoon } from "@tidelock/engine-wasmoon";

/** Every limit is on. Only the instruction budget is raised, so that the workloads fit. */
export function tidelock(api: Api = {}): Promise<Runtime> {
  return createRuntime({ engine: wasmoon(), api, limits: { instructions: 1_000_000_000 } });
}
