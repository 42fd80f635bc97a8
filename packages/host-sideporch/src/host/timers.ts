import { nextCronRun } from "../cron.js";
import type { Schedule } from "../thread/protocol.js";

/** A cron timer looks at the wall clock this often, in case it has been set or the machine slept. */
const LONGEST_SLEEP_MS = 60_000;

/** One script's schedules. A timer that fires again before it has run is due only once. */
export class Timers {
  readonly #due = new Set<number>();
  #handles: (NodeJS.Timeout | undefined)[] = [];
  #schedules: readonly Schedule[] = [];

  constructor(
    private readonly defaultZone: () => string,
    private readonly onDue: () => void,
  ) {}

  get anyDue(): boolean {
    return this.#due.size > 0;
  }

  /** The index of the schedule that has been due longest. */
  takeDue(): number {
    const [index] = this.#due;
    this.#due.delete(index!);
    return index!;
  }

  replace(schedules: readonly Schedule[]): void {
    this.#handles.forEach(clearTimeout);
    this.#handles = [];
    this.#due.clear();
    this.#schedules = schedules;
    schedules.forEach((_, index) => this.#arm(index));
  }

  zoneChanged(): void {
    this.#schedules.forEach((schedule, index) => "cron" in schedule && this.#arm(index));
  }

  #arm(index: number): void {
    clearTimeout(this.#handles[index]);
    const schedule = this.#schedules[index]!;
    if ("seconds" in schedule) {
      const dueAt = performance.now() + schedule.seconds * 1000;
      return this.#wait(index, () => dueAt - performance.now());
    }
    const next = nextCronRun(schedule.cron, schedule.timeZone ?? this.defaultZone(), new Date());
    if (next) this.#wait(index, () => next.getTime() - Date.now());
  }

  #wait(index: number, remainingMs: () => number): void {
    const check = (): void => {
      if (remainingMs() > 0) return this.#wait(index, remainingMs);
      this.#due.add(index);
      this.#arm(index);
      this.onDue();
    };
    this.#handles[index] = setTimeout(check, Math.min(remainingMs(), LONGEST_SLEEP_MS));
  }
}
