import type { ScriptFunction, Text } from "@tidelock/core";
import { limits } from "../limits.js";
import type { CommandInfo, Registrations, Schedule, Subscription } from "../thread/protocol.js";

export interface Listener {
  readonly subscription: Subscription;
  readonly pattern: Text | undefined;
  readonly handler: ScriptFunction;
}

/** The handlers that a script registers while it loads. */
export class Registry {
  readonly listeners: Listener[] = [];
  readonly timers: { schedule: Schedule; handler: ScriptFunction }[] = [];
  readonly commands = new Map<string, { info: CommandInfo; handler: ScriptFunction }>();
  webhook: ScriptFunction | undefined;

  addListener(listener: Listener): void {
    this.#requireRoom();
    this.listeners.push(listener);
  }

  addTimer(schedule: Schedule, handler: ScriptFunction): void {
    if (this.timers.length >= limits.timers) {
      throw new Error(`a script can have at most ${limits.timers} timers`);
    }
    this.timers.push({ schedule, handler });
  }

  addCommand(info: CommandInfo, handler: ScriptFunction): void {
    if (this.commands.has(info.name)) throw new Error(`/${info.name} is registered twice`);
    this.#requireRoom();
    this.commands.set(info.name, { info, handler });
  }

  setWebhook(handler: ScriptFunction): void {
    if (this.webhook) throw new Error("a script can have only one webhook handler");
    this.webhook = handler;
  }

  describe(): Registrations {
    return {
      subscriptions: this.listeners.map((listener) => listener.subscription),
      schedules: this.timers.map((timer) => timer.schedule),
      commands: [...this.commands.values()].map((command) => command.info),
      webhook: this.webhook !== undefined,
    };
  }

  #requireRoom(): void {
    if (this.listeners.length + this.commands.size < limits.handlers) return;
    throw new Error("a script can have at most 1,000 handlers");
  }
}
