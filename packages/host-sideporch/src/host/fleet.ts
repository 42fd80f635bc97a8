import { isDeepStrictEqual } from "node:util";
import type { ChatActions } from "../chat/actions.js";
import type { HttpClient } from "../http/client.js";
import { limits } from "../limits.js";
import { effectiveValues } from "../settings.js";
import type { RunEntry } from "../store/run-log.js";
import type { ScriptSummary } from "../store/script-table.js";
import type { SecretValues } from "../store/secrets.js";
import type { Config, Store } from "../store/store.js";
import { within } from "../within.js";
import { Automation, type Surroundings } from "./automation.js";
import { Router } from "./router.js";

export type RunListener = (entry: RunEntry, automation: { id: number; name: string }) => void;

/** All automations of a host, kept in step with its store. */
export class Fleet implements Surroundings {
  readonly automations = new Map<number, Automation>();
  readonly router = new Router(this.automations);
  byToken = new Map<string, Automation>();
  secrets: SecretValues = new Map();
  config: Config;

  readonly #revisions = new Map<number, number>();
  /** The command clashes that each automation has been told of since it loaded. */
  readonly #clashes = new WeakMap<object, Set<string>>();

  constructor(
    readonly engineUrl: string,
    readonly store: Store,
    readonly http: HttpClient,
    readonly actions: ChatActions,
    private readonly onRun: RunListener | undefined,
  ) {
    this.config = store.config();
  }

  /** Reloads what the store's changes affect, and waits up to 15 seconds for that. */
  async follow(isSave: boolean): Promise<void> {
    this.#readShared();
    const scripts = this.store.scripts.list().filter(({ kind }) => kind === "automation");
    const changes = scripts.map((script) => this.#followScript(script, isSave));
    this.byToken = new Map(scripts.map((it) => [it.webhookToken, this.automations.get(it.id)!]));
    const kept = new Set(scripts.map(({ id }) => id));
    for (const [id, automation] of this.automations) {
      if (kept.has(id)) continue;
      this.automations.delete(id);
      this.#revisions.delete(id);
      this.router.invalidate();
      changes.push(automation.stop());
    }
    await within(limits.waitMs, Promise.all(changes), undefined);
  }

  async idle(): Promise<void> {
    for (;;) {
      const busy = [...this.automations.values()].flatMap((automation) => automation.busy ?? []);
      if (busy.length === 0) return;
      await Promise.all(busy);
    }
  }

  /** Lets accepted work finish for up to 15 seconds, then ends every thread. */
  async close(): Promise<void> {
    for (const automation of this.automations.values()) automation.timers.replace([]);
    await within(limits.waitMs, this.idle(), undefined);
    await Promise.all([...this.automations.values()].map((automation) => automation.stop()));
  }

  record({ id, name, isOpen }: Automation, entry: RunEntry): void {
    // The refusals that follow from a load error must not hide it.
    this.store.runLog.add(id, entry, isOpen || entry.trigger === "load");
    // Apart from the host's own stack, so that a listener that throws cannot break a queue.
    if (this.onRun) queueMicrotask(() => this.onRun?.(entry, { id, name }));
  }

  routesChanged(automation: Automation): void {
    this.router.invalidate();
    if (!automation.isLoading && automation.registrations?.commands.length) this.#recordClashes();
  }

  #readShared(): void {
    const secrets = this.store.secrets.values();
    // Threads are sent the secrets again whenever this is another object.
    if (!isDeepStrictEqual(secrets, this.secrets)) this.secrets = secrets;
    const { timeZone } = this.config;
    this.config = this.store.config();
    if (this.config.timeZone === timeZone) return;
    for (const automation of this.automations.values()) automation.timers.zoneChanged();
  }

  async #followScript(script: ScriptSummary, isSave: boolean): Promise<void> {
    const { id, revision } = script;
    const automation = this.automations.get(id) ?? new Automation(id, this);
    this.automations.set(id, automation);
    automation.name = script.name;
    if (this.#revisions.get(id) === revision && !automation.dependencies.haveChanged) return;
    this.#revisions.set(id, revision);
    automation.dependencies.clear();
    if (!script.enabled) return automation.handOver(undefined, isSave);
    const { source, settings, settingValues } = this.store.scripts.get(id);
    const program = { source, settings: effectiveValues(settings, settingValues) };
    return automation.handOver(program, isSave);
  }

  #recordClashes(): void {
    for (const automation of this.automations.values()) {
      const { registrations } = automation;
      if (!registrations || automation.isLoading || !automation.isOpen) continue;
      const told = this.#clashes.get(registrations) ?? new Set();
      this.#clashes.set(registrations, told);
      for (const { name } of registrations.commands) {
        const winner = this.automations.get(this.router.commands.get(name)!.automationId)!;
        if (winner === automation || told.has(name)) continue;
        told.add(name);
        automation.recorder.failure("load", `/${name} is already registered by ${winner.name}`);
      }
    }
  }
}
