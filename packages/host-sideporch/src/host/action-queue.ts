import { messageOf } from "../errors.js";
import type { Action } from "../thread/protocol.js";
import { limits } from "../limits.js";
import { within } from "../within.js";

/** One automation's actions, carried out in order. A slow one holds up no other automation. */
export class ActionQueue {
  readonly #actions: Action[] = [];
  #draining: Promise<void> | undefined;

  constructor(
    private readonly perform: (action: Action) => Promise<void>,
    private readonly onFailure: (error: string) => void,
  ) {}

  get length(): number {
    return this.#actions.length;
  }

  /** Resolves once the queue is empty. Unset while it is. */
  get drained(): Promise<void> | undefined {
    return this.#draining;
  }

  add(action: Action): void {
    this.#actions.push(action);
    this.#draining ??= this.#drain();
  }

  /** Drops the actions that have not begun, and gives their number. */
  clear(): number {
    return this.#actions.splice(0).length;
  }

  async #drain(): Promise<void> {
    for (let action; (action = this.#actions.shift());) {
      const attempt = this.perform(action).then(() => undefined, messageOf);
      const error = await within(limits.waitMs, attempt, "the chat did not answer in time");
      if (error !== undefined) this.onFailure(`sideporch.${action.kind}: ${error}`);
    }
    this.#draining = undefined;
  }
}
