import { classOf, type UnitTest } from "./classes.js";

/** `cost` is the work of one test, which grows with the size of a set. */
export interface UnitSet {
  readonly has: UnitTest;
  readonly cost: number;
}

export type Step =
  | { readonly kind: "text"; text: string }
  | { readonly kind: "one" | "?" | "*" | "+" | "-" | "frontier"; readonly set: UnitSet }
  | { readonly kind: "open" | "close" | "again"; readonly capture: number }
  | { readonly kind: "balanced"; readonly opener: number; readonly closer: number }
  | { readonly kind: "end" }
  // Lua complains of a fault only once a match gets as far as it.
  | { readonly kind: "fault"; readonly message: string };

/** A Lua pattern. It has no alternatives, so it is a plain list of steps. */
export interface Pattern {
  readonly anchored: boolean;
  readonly steps: readonly Step[];
  readonly captures: readonly ("text" | "position" | "unfinished")[];
}

const MAX_CAPTURES = 32;
/** Bounds the host's time and memory that a script can take with one pattern. */
const MAX_STEPS = 100_000;
const MAX_CACHED_PATTERNS = 256;
const MAX_CACHED_LENGTH = 1_000;

const anyUnit: UnitSet = { has: () => true, cost: 1 };
const plainRun = /[^^$*+?.()[%-]+(?![*+?-])/y;
const cache = new Map<string, Pattern>();

export function plainPattern(text: string): Pattern {
  return { anchored: false, steps: [{ kind: "text", text }], captures: [] };
}

export function compilePattern(source: string): Pattern {
  let pattern = cache.get(source);
  if (pattern !== undefined) return pattern;
  pattern = new Parser(source).parse();
  if (cache.size >= MAX_CACHED_PATTERNS) cache.clear();
  if (source.length <= MAX_CACHED_LENGTH) cache.set(source, pattern);
  return pattern;
}

class Fault extends Error {}

class Parser {
  readonly #source: string;
  readonly #captures: Pattern["captures"][number][] = [];
  #at = 0;

  constructor(source: string) {
    this.#source = source;
  }

  parse(): Pattern {
    const anchored = this.#skip("^");
    const steps: Step[] = [];
    try {
      for (let count = 0; this.#at < this.#source.length; count++) {
        if (count >= MAX_STEPS) throw new Fault("pattern too complex");
        const step = this.#step();
        const last = steps.at(-1);
        if (step.kind === "text" && last?.kind === "text") last.text += step.text;
        else steps.push(step);
      }
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      steps.push({ kind: "fault", message: error.message });
    }
    return { anchored, steps, captures: this.#captures };
  }

  #step(): Step {
    plainRun.lastIndex = this.#at;
    const [text] = plainRun.exec(this.#source) ?? [];
    if (text !== undefined) {
      this.#at += text.length;
      return { kind: "text", text };
    }
    const char = this.#source[this.#at++]!;
    if (char === "(") return this.#open();
    if (char === ")") return this.#close();
    if (char === "%") return this.#escape();
    if (char === "$" && this.#at === this.#source.length) return { kind: "end" };
    return this.#repeated(char === "." ? anyUnit : char === "[" ? this.#set() : char);
  }

  #open(): Step {
    if (this.#captures.length >= MAX_CAPTURES) throw new Fault("too many captures");
    const count = this.#captures.push(this.#skip(")") ? "position" : "unfinished");
    return { kind: "open", capture: count - 1 };
  }

  #close(): Step {
    const capture = this.#captures.lastIndexOf("unfinished");
    if (capture < 0) throw new Fault("invalid pattern capture");
    this.#captures[capture] = "text";
    return { kind: "close", capture };
  }

  #escape(): Step {
    const char = this.#take("malformed pattern (ends with '%')");
    if (char === "b") {
      const take = (): number =>
        this.#take("malformed pattern (missing arguments to '%b')").charCodeAt(0);
      return { kind: "balanced", opener: take(), closer: take() };
    }
    if (char === "f") {
      if (!this.#skip("[")) throw new Fault("missing '[' after '%f' in pattern");
      return { kind: "frontier", set: this.#set() };
    }
    if (char >= "0" && char <= "9") {
      const capture = Number(char) - 1;
      const kind = this.#captures[capture] ?? "unfinished";
      if (kind === "unfinished") throw new Fault(`invalid capture index %${char}`);
      return { kind: "again", capture };
    }
    const has = classOf(char);
    return this.#repeated(has ? { has, cost: 1 } : char);
  }

  #repeated(item: UnitSet | string): Step {
    const kind = (["?", "*", "+", "-"] as const).find((suffix) => this.#skip(suffix)) ?? "one";
    if (typeof item !== "string") return { kind, set: item };
    if (kind === "one") return { kind: "text", text: item };
    const code = item.charCodeAt(0);
    return { kind, set: { has: (unit) => unit === code, cost: 1 } };
  }

  #set(): UnitSet {
    const negated = this.#skip("^");
    const start = this.#at;
    const missing = "malformed pattern (missing ']')";
    do {
      if (this.#take(missing) === "%") this.#take(missing);
      if (this.#at - start > MAX_STEPS) throw new Fault("pattern too complex");
    } while (!this.#skip("]"));
    return setOf(this.#source.slice(start, this.#at), negated);
  }

  #skip(char: string): boolean {
    const found = this.#source[this.#at] === char;
    if (found) this.#at++;
    return found;
  }

  #take(ifMissing: string): string {
    if (this.#at >= this.#source.length) throw new Fault(ifMissing);
    return this.#source[this.#at++]!;
  }
}

/** `body` runs to the closing bracket and includes it. */
function setOf(body: string, negated: boolean): UnitSet {
  const classes = new Set<UnitTest>();
  const ranges: number[] = [];
  const last = body.length - 1;
  for (let i = 0; i < last; i++) {
    const escaped = body[i] === "%";
    const unitClass = escaped ? classOf(body[++i]!) : undefined;
    const low = body.charCodeAt(i);
    if (!escaped && body[i + 1] === "-" && i + 2 < last) i += 2;
    if (unitClass) classes.add(unitClass);
    else ranges.push(low, body.charCodeAt(i));
  }
  const tests = [...classes];
  const has = (unit: number): boolean => {
    for (let i = 0; i < ranges.length; i += 2) {
      if (unit >= ranges[i]! && unit <= ranges[i + 1]!) return !negated;
    }
    for (const test of tests) if (test(unit)) return !negated;
    return negated;
  };
  return { has, cost: body.length };
}
