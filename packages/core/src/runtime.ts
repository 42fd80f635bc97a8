import { bindApi, bindResolver } from "./api/bind.js";
import type { Api } from "./api/declare.js";
import type { Manifest } from "./engine/engine.js";
import { TidelockError } from "./errors.js";
import type { Limits } from "./limits.js";
import {
  optionKeys,
  refuseUnknownOptions,
  type ModuleResolver,
  type Policy,
  type RunOptions,
  type RuntimeOptions,
} from "./options.js";
import { defaultPolicy, overridePolicy } from "./policy.js";
import type { Result } from "./result.js";
import { noOptions, StateSandbox, type Sandbox } from "./sandbox.js";
import type { Source } from "./source.js";

/** An engine with an API and limits, ready to run scripts. Make it once and keep it. */
export interface Runtime<Context = unknown> {
  readonly manifest: Manifest;
  readonly limits: Limits;
  /** Runs a script in a fresh state, which is discarded afterwards. */
  run(source: Source, options?: RunOptions<Context>): Promise<Result>;
  /** Compiles a script under the same limits and runs none of it. */
  check(source: Source, options?: RunOptions<Context>): Promise<Result>;
  /** Opens a state that lives until you dispose of it. */
  open(policy?: Policy<Context>): Sandbox<Context>;
}

/** Prepares an engine with an API and limits. Rejects with a `TidelockError` if an option is wrong. */
export async function createRuntime<Context = unknown>(
  options: RuntimeOptions<Context>,
): Promise<Runtime<Context>> {
  const engine = options?.engine;
  if (typeof engine?.prepare !== "function") {
    const message = "createRuntime needs an engine, such as { engine: wasmoon() }";
    throw new TidelockError("INVALID_OPTION", message);
  }
  refuseUnknownOptions(options, optionKeys.runtime);
  const policy = overridePolicy(defaultPolicy(engine.manifest), options);
  const template = await engine.prepare({
    api: bindApi((options.api ?? {}) as Api, policy.quotas),
    resolveModule: options.require && bindResolver(options.require as ModuleResolver),
    prelude: options.prelude,
    removeGlobals: options.removeGlobals ?? [],
  });

  async function once(action: "run" | "check", source: Source, run: RunOptions): Promise<Result> {
    const sandbox = new StateSandbox(template.open(true), policy);
    try {
      const result = sandbox.submitSource(action, source, run);
      return result instanceof Promise ? await result : result;
    } finally {
      sandbox.dispose();
    }
  }

  return {
    manifest: engine.manifest,
    limits: policy.limits,
    run: (source, run = noOptions) => once("run", source, run),
    check: (source, run = noOptions) => once("check", source, run),
    open(overrides = noOptions) {
      refuseUnknownOptions(overrides, optionKeys.policy);
      const sandboxPolicy = overridePolicy(policy, overrides);
      return new StateSandbox(template.open(false), sandboxPolicy);
    },
  };
}
