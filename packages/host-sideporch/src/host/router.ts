import { channelOf, matches } from "../filters.js";
import type { CommandInfo, EventTable, Subscription } from "../thread/protocol.js";
import type { Automation } from "./automation.js";

interface Route {
  readonly automation: Automation;
  /** Unset while the automation loads. */
  readonly subscriptions: readonly Subscription[] | undefined;
}

/** A slash command, with the automation that answers it. */
export interface Command extends CommandInfo {
  readonly automationId: number;
}

const MAX_CACHED_ROUTES = 10_000;

/** Finds the automations for an event or a command, without looking at those that have no part. */
export class Router {
  readonly #routes = new Map<string, Route[]>();
  #commands: Map<string, Command> | undefined;

  /** `automations` is in id order. */
  constructor(private readonly automations: ReadonlyMap<number, Automation>) {}

  /** By name. The automation with the lowest id wins one. */
  get commands(): ReadonlyMap<string, Command> {
    if (this.#commands) return this.#commands;
    this.#commands = new Map();
    for (const { id, registrations } of this.#open()) {
      for (const info of registrations?.commands ?? []) {
        if (this.#commands.has(info.name)) continue;
        this.#commands.set(info.name, { ...info, automationId: id });
      }
    }
    return this.#commands;
  }

  invalidate(): void {
    this.#routes.clear();
    this.#commands = undefined;
  }

  automationsFor(event: EventTable): Automation[] {
    const channel = channelOf(event);
    const key = `${event.event} ${channel}`;
    let routes = this.#routes.get(key);
    if (!routes) {
      if (this.#routes.size >= MAX_CACHED_ROUTES) this.#routes.clear();
      this.#routes.set(key, (routes = this.#findRoutes(event.event, channel)));
    }
    return routes
      .filter(({ subscriptions }) => subscriptions?.some((it) => matches(it, event)) ?? true)
      .map((route) => route.automation);
  }

  #findRoutes(event: string, channel: string | undefined): Route[] {
    return this.#open().flatMap((automation): Route[] => {
      if (automation.isLoading) return [{ automation, subscriptions: undefined }];
      const subscriptions = automation.registrations?.subscriptions.filter(
        (it) => it.event === event && (it.channel === undefined || it.channel === channel),
      );
      return subscriptions?.length ? [{ automation, subscriptions }] : [];
    });
  }

  #open(): Automation[] {
    return [...this.automations.values()].filter((automation) => automation.isOpen);
  }
}
