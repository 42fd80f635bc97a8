import type { HostCall } from "@tidelock/core";
import type { Pattern, UnitSet } from "./pattern.js";

const NO_MATCH = -1;
const MAX_DEPTH = 200;
const WORK_BETWEEN_POLLS = 50_000;
/** `indexOf` cannot be interrupted and may take text × needle steps, so it gets a short needle. */
const MAX_NEEDLE_LENGTH = 16;

/** Runs a pattern over UTF-16 text, reading the unit's clock as it goes. Offsets count from 0. */
export class Matcher {
  /** Where the last match begins. */
  start = 0;
  /** The offset just after the last match. */
  end = NO_MATCH;

  readonly #text: string;
  readonly #pattern: Pattern;
  readonly #call: HostCall;
  readonly #captureStarts: number[] = [];
  readonly #captureEnds: number[] = [];
  #workLeft = WORK_BETWEEN_POLLS;

  constructor(text: string, pattern: Pattern, call: HostCall) {
    this.#text = text;
    this.#pattern = pattern;
    this.#call = call;
  }

  /** Finds the first match at or after `from` that does not end at `previousEnd`. */
  search(from: number, previousEnd = NO_MATCH): boolean {
    const { anchored, steps } = this.#pattern;
    const first = anchored ? undefined : steps[0];
    const needle = first?.kind === "text" ? first.text.slice(0, MAX_NEEDLE_LENGTH) : "";
    for (let at = from; at <= this.#text.length; at++) {
      if (needle !== "" && (at = this.#text.indexOf(needle, at)) < 0) break;
      this.start = at;
      this.end = this.#match(0, at, 0);
      if (this.end !== NO_MATCH && this.end !== previousEnd) return true;
      if (anchored) break;
    }
    return false;
  }

  get matched(): string {
    return this.#text.slice(this.start, this.end);
  }

  /** A capture of the last match. In a pattern with none, the first is the whole match. */
  capture(index: number): string | number {
    const kind = this.#pattern.captures[index];
    if (kind === "text") return this.#capturedText(index);
    if (kind === "position") return this.#captureStarts[index]! + 1;
    if (kind === "unfinished") throw new Error("unfinished capture");
    if (index === 0) return this.matched;
    throw new Error(`invalid capture index %${index + 1} in replacement string`);
  }

  /** Counts work towards the next reading of the clock. */
  spend(work: number): void {
    if ((this.#workLeft -= work) > 0) return;
    this.#workLeft = WORK_BETWEEN_POLLS;
    this.#call.throwIfStopped();
  }

  /** Where the steps from `index` on end if they match at `at`. */
  #match(index: number, at: number, depth: number): number {
    if (depth > MAX_DEPTH) throw new Error("pattern too complex");
    const { steps } = this.#pattern;
    for (; index < steps.length && at !== NO_MATCH; index++) {
      const step = steps[index]!;
      this.spend(1);
      switch (step.kind) {
        case "text":
          at = this.#after(step.text, at);
          break;
        case "one":
          at = this.#accepts(step.set, at) ? at + 1 : NO_MATCH;
          break;
        case "?":
        case "*":
        case "+": {
          const least = step.kind === "+" ? at + 1 : at;
          const most = step.kind === "?" ? at + 1 : this.#text.length;
          while (at < most && this.#accepts(step.set, at)) at++;
          for (; at > least; at--) {
            const end = this.#match(index + 1, at, depth + 1);
            if (end !== NO_MATCH) return end;
          }
          if (at < least) return NO_MATCH;
          break;
        }
        case "-":
          for (; this.#accepts(step.set, at); at++) {
            const end = this.#match(index + 1, at, depth + 1);
            if (end !== NO_MATCH) return end;
          }
          break;
        case "open":
          this.#captureStarts[step.capture] = at;
          break;
        case "close":
          this.#captureEnds[step.capture] = at;
          break;
        case "again":
          if (this.#pattern.captures[step.capture] === "position") return NO_MATCH;
          at = this.#after(this.#capturedText(step.capture), at);
          break;
        case "balanced":
          at = this.#afterBalanced(step.opener, step.closer, at);
          break;
        case "frontier": {
          // Beyond either end of the text lies a NUL.
          const has = (offset: number): boolean => step.set.has(this.#text.charCodeAt(offset) || 0);
          this.spend(step.set.cost);
          if (has(at - 1) || !has(at)) return NO_MATCH;
          break;
        }
        case "end":
          if (at < this.#text.length) return NO_MATCH;
          break;
        case "fault":
          throw new Error(step.message);
      }
    }
    return at;
  }

  #accepts(set: UnitSet, at: number): boolean {
    this.spend(set.cost);
    return at < this.#text.length && set.has(this.#text.charCodeAt(at));
  }

  #after(expected: string, at: number): number {
    this.spend(expected.length);
    return this.#text.startsWith(expected, at) ? at + expected.length : NO_MATCH;
  }

  #afterBalanced(opener: number, closer: number, at: number): number {
    if (this.#text.charCodeAt(at) !== opener) return NO_MATCH;
    for (let open = 1; ++at < this.#text.length;) {
      const unit = this.#text.charCodeAt(at);
      this.spend(1);
      if (unit === closer && --open === 0) return at + 1;
      if (unit === opener && unit !== closer) open++;
    }
    return NO_MATCH;
  }

  #capturedText(index: number): string {
    return this.#text.slice(this.#captureStarts[index], this.#captureEnds[index]);
  }
}
