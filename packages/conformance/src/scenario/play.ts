import { createRuntime, TidelockError } from "@tidelock/core";
import type { Engine, OutputLine, Result, RunOptions, Runtime } from "@tidelock/core";
import type { Sandbox, ScriptFunction, Text } from "@tidelock/core";
import { fromBytes, toBytes } from "@tidelock/core/engine";
import { withValuesLike } from "../several-values.js";
import { exactly, not, verify } from "../verify.js";
import { defaultQuotas, hostApi, HostState, moduleResolver } from "./host.js";
import { dedent, Kept, stepsOf } from "./scenario.js";
import type { Observed, Scenario, Setup, Step } from "./scenario.js";

/** Takes a scenario's steps on an engine, and throws at the first that goes wrong. */
export async function play(scenario: Scenario, engine: Engine): Promise<void> {
  const host = new HostState();
  const creating = runtimeFor(scenario.given ?? {}, engine, host);
  if (scenario.refused) {
    const refusal = await creating.then(ignore, (error: unknown) => error);
    return verify("the error of createRuntime", refusal, { message: scenario.refused });
  }

  host.runtime = await creating;
  const embedder = new Embedder(host.runtime, host, scenario.given?.sandbox);
  const steps = stepsOf(scenario);
  try {
    const taken: Promise<void>[] = [];
    for (const [index, step] of steps.entries()) {
      taken.push(embedder.take(step, steps.length > 1 ? `step ${index + 1}` : "the result"));
      if (!step.overlaps) await Promise.all(taken.splice(0));
    }
  } finally {
    embedder.close();
  }
}

function runtimeFor(setup: Setup, engine: Engine, host: HostState): Promise<Runtime> {
  const { language } = engine.manifest;
  return createRuntime({
    engine,
    api: { ...hostApi(host), ...setup.api },
    // On a busy machine the default time limit could end a case that is about something else.
    limits: { timeMs: 60_000, ...setup.limits },
    capabilities: setup.capabilities,
    quotas: { ...defaultQuotas, ...setup.quotas },
    context: setup.context,
    removeGlobals: setup.removeGlobals?.[language],
    prelude: dedent(setup.prelude?.[language]),
    require: setup.modules && moduleResolver(host, setup.modules, language),
  });
}

class Embedder {
  readonly #sandboxes = new Map<string, Sandbox>();
  #first: Partial<Observed> | undefined;

  constructor(
    private readonly runtime: Runtime,
    private readonly host: HostState,
    private readonly sandboxPolicy: Setup["sandbox"],
  ) {}

  async take(step: Step, subject: string): Promise<void> {
    if (step.dispose) return this.#sandbox(step).dispose();
    if (step.release) {
      return this.#sandbox(step).release(this.host.kept.get(step.release) as ScriptFunction);
    }

    const { language } = this.runtime.manifest;
    const expected = expectationOf(step, language);
    const wanted = (expected as Partial<Observed>).values ?? step.keep;
    const observed = await this.#submit(step).then(
      (result) => observe(withValuesLike(wanted, result, language)),
      observeThrow,
    );
    const first = (this.#first ??= observed);
    const noted = "noted" in expected && { noted: this.host.noted };
    verify(subject, { ...relevantPart(observed, expected), ...noted }, expected);
    if (step.comparedToFirst) verify(subject, observed, comparisons[step.comparedToFirst](first));
    step.keep?.forEach((name, i) =>
      this.host.kept.set(name, observed.values![i] as ScriptFunction),
    );
  }

  close(): void {
    for (const sandbox of this.#sandboxes.values()) sandbox.dispose();
  }

  async #submit(step: Step): Promise<Result> {
    const { language } = this.runtime.manifest;
    const options = this.#optionsFor(step);
    this.host.input = this.#resolve(step.input);
    if (step.check) return this.runtime.check(dedent(step.check[language]!), options);
    if (step.run) {
      const target = step.in === "fresh" ? this.runtime : this.#sandbox(step);
      return target.run(dedent(step.run[language]!), options);
    }
    const args = (step.args ?? []).map((value) => this.#resolve(value));
    return this.#sandbox(step).callWith(options, this.host.kept.get(step.call!), ...args);
  }

  #optionsFor({ options, abort, notesOutput, spareInstructions }: Step): RunOptions {
    const caller = (this.host.caller = new AbortController());
    if (abort === "before") caller.abort();
    if (typeof abort === "object") setTimeout(() => caller.abort(), abort.afterMs);
    return {
      ...options,
      signal: caller.signal,
      ...(abort === "on output" && { onOutput: () => caller.abort() }),
      ...(notesOutput && { onOutput: (line) => this.host.noted.push(line.text) }),
      ...(spareInstructions !== undefined && {
        limits: { instructions: this.#first!.usage!.instructions + spareInstructions },
      }),
    };
  }

  #sandbox({ in: name = "main" }: Step): Sandbox {
    const sandbox = this.#sandboxes.get(name) ?? this.runtime.open(this.sandboxPolicy);
    this.#sandboxes.set(name, sandbox);
    return (this.host.sandbox = sandbox);
  }

  #resolve(value: unknown): unknown {
    return value instanceof Kept ? this.host.kept.get(value.name) : value;
  }
}

const comparisons = {
  "same instructions": ({ usage }: Partial<Observed>) => ({
    usage: { instructions: usage?.instructions },
  }),
  "same values": ({ values }: Partial<Observed>) => ({ values: exactly(values) }),
  "other values": ({ values }: Partial<Observed>) => ({ values: not(exactly(values)) }),
};

function expectationOf(step: Step, language: string): object {
  const expected = { ...step.expect, ...step.expectIn?.[language] };
  const implied = [
    ["code", "threw"],
    ["limit", "limit"],
    ["error", "error"],
  ].find(([field]) => field! in expected);
  return { status: implied?.[1] ?? "ok", ...expected };
}

/** A failure shows how the unit ended and the fields that the step looks at, and no others. */
function relevantPart(observed: Partial<Observed>, expected: object): object {
  const always = ["status", "code", "message", "limit", "error", "values"];
  const fields = Object.entries(observed);
  return Object.fromEntries(fields.filter(([key]) => always.includes(key) || key in expected));
}

function observe(result: Result): Partial<Observed> {
  const printed = result.output.map((line) => line.text);
  return { ...result, printed, stdout: stdoutOf(result.output) };
}

function observeThrow(error: unknown): Partial<Observed> {
  if (!(error instanceof TidelockError)) throw error;
  return { status: "threw", code: error.code, message: error.message };
}

function stdoutOf(output: readonly OutputLine[]): Text {
  const bytes = output.flatMap((line) => [...(line.bytes ?? toBytes(line.text)), 0x0a]);
  return fromBytes(Uint8Array.from(bytes));
}

function ignore(): void {}
