import { pointCount } from "../plan/entities.js";
import type { Change } from "./journal.js";
import type { Slot } from "./layer.js";

/** How much a {@link MemoryCanvas} holds. `Infinity` lifts a bound. */
export interface Capacity {
  readonly entities: number;
  /** Over all entities. A plant, a fixture or a label is one point. */
  readonly points: number;
  /** The history also forgets its oldest steps once it holds more than two full plans. */
  readonly undoSteps: number;
}

interface Step {
  readonly changes: readonly Change<Slot>[];
  readonly entities: number;
  readonly points: number;
}

/** The steps that can be undone and redone. */
export class History {
  readonly done: Step[] = [];
  readonly undone: Step[] = [];
  readonly #capacity: Capacity;
  #entities = 0;
  #points = 0;

  constructor(capacity: Capacity) {
    this.#capacity = capacity;
  }

  add(changes: readonly Change<Slot>[]): void {
    if (changes.length === 0) return;
    for (const step of this.undone.splice(0)) this.#count(step, -1);
    const step = { changes, entities: 0, points: 0 };
    const weigh = (slot: Slot | undefined): void => {
      if (slot === undefined) return;
      step.entities++;
      step.points += pointCount(slot.entity);
    };
    for (const { before, after } of changes) {
      weigh(before);
      weigh(after);
    }
    this.done.push(step);
    this.#count(step, 1);
    // No step holds more than the plan before it and the plan after it, so the newest always fits.
    const { entities, points, undoSteps } = this.#capacity;
    while (
      this.done.length > undoSteps ||
      this.#entities > 2 * entities ||
      this.#points > 2 * points
    ) {
      this.#count(this.done.shift()!, -1);
    }
  }

  #count(step: Step, sign: 1 | -1): void {
    this.#entities += sign * step.entities;
    this.#points += sign * step.points;
  }
}
