import type { OutputLine } from "@tidelock/core";
import { proxy, wrap } from "comlink";
import { onUnmounted, ref, shallowRef, watch } from "vue";
import type { Allowances } from "./budgets.js";
import type { Drawing, PlanAction, Progress, Runner, RunReport, Script } from "./protocol.js";
import { createStopToken, revoke, type StopToken } from "./stop-token.js";
import type { Workspace } from "./workspace.js";

/** The latest run, with what it was given. It has no report while it is going. */
export interface Run {
  readonly script: Script;
  readonly allowances: Allowances;
  readonly startedAt: number;
  readonly output: readonly OutputLine[];
  readonly report?: RunReport;
}

/** The page's side of the worker. Make it while a component is being set up. */
export class Session {
  readonly #worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  readonly runner = wrap<Runner>(this.#worker);
  readonly capabilities = shallowRef<readonly string[]>([]);
  readonly drawing = shallowRef<Drawing>();
  readonly run = shallowRef<Run>();
  /** A fault of the playground, such as an engine that could not be fetched. */
  readonly failure = ref<string>();
  readonly #stopToken = ref<StopToken>();
  readonly #workspace: Workspace;

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
    this.#worker.onerror = () => (this.failure.value = "Its worker did not load.");
    void this.runner.capabilities().then((names) => (this.capabilities.value = names));
    void this.changePlan("reset");
    watch([workspace.file, workspace.engine], () => (this.run.value = undefined));
    onUnmounted(() => this.#worker.terminate());
  }

  get isReady(): boolean {
    return this.drawing.value !== undefined;
  }

  get isRunning(): boolean {
    return this.#stopToken.value !== undefined;
  }

  get script(): Script {
    const { engine, file, source } = this.#workspace;
    return { engine: engine.value, name: file.value, source: source.value };
  }

  async start(): Promise<void> {
    if (this.isRunning || !this.isReady) return;
    const { script } = this;
    const { allowances, withheld, profile } = this.#workspace;
    const { changes: changesQuota, ...limits } = allowances;
    const capabilities = this.capabilities.value.filter((name) => !withheld.has(name));
    const stopToken = (this.#stopToken.value = createStopToken());
    const request = {
      ...script,
      limits,
      changesQuota,
      capabilities,
      profile: profile.value,
      stopToken,
    };

    let run: Run = {
      script,
      allowances: { ...allowances },
      startedAt: performance.now(),
      output: [],
    };
    const onProgress = ({ lines, drawing }: Progress): void => {
      // Progress has a channel of its own, so the report can overtake it.
      if (this.#stopToken.value !== stopToken) return;
      this.run.value = run = { ...run, output: [...run.output, ...lines] };
      this.drawing.value = drawing ?? this.drawing.value;
    };
    this.run.value = run;
    this.failure.value = undefined;
    try {
      const report = await this.runner.run(request, proxy(onProgress));
      this.run.value = { ...run, output: report.output, report };
      this.drawing.value = report.drawing;
    } catch (error) {
      this.run.value = undefined;
      this.failure.value = (error as Error).message;
    } finally {
      this.stop();
      this.#stopToken.value = undefined;
    }
  }

  stop(): void {
    if (this.#stopToken.value !== undefined) revoke(this.#stopToken.value);
  }

  async changePlan(action: PlanAction): Promise<void> {
    this.drawing.value = await this.runner.changePlan(action);
  }
}
