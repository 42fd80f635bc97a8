/** One thing before and after. A new one has no `before`, and a removed one no `after`. */
export interface Change<T> {
  readonly id: string;
  readonly before: T | undefined;
  readonly after: T | undefined;
}

/** Keeps the net change to each id, so its size is bounded by the plan and not by the edits. */
export class Journal<T> {
  readonly #changes = new Map<string, Change<T>>();

  record(id: string, current: T | undefined, after: T | undefined): void {
    const earlier = this.#changes.get(id);
    const before = earlier ? earlier.before : current;
    if (before === after) this.#changes.delete(id);
    else this.#changes.set(id, { id, before, after });
  }

  changes(): Change<T>[] {
    return [...this.#changes.values()];
  }
}
