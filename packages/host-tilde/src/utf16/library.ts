import { Multiple, multiple, type Api, type HostCall, type Value } from "@tidelock/core";
import { endOffset, integerArgument, startOffset, textArgument } from "./arguments.js";
import { encodeText } from "./encoding.js";
import { Matcher } from "./matcher.js";
import { compilePattern, plainPattern, type Pattern } from "./pattern.js";
import { encodeSource } from "./source.js";

/** What the library keeps for one state. */
export interface StringContext {
  /** Long strings that the prelude has sent once and now names by their index. */
  readonly heldStrings: string[];
}

type Call = HostCall<StringContext>;

/** Lua's own stack holds no more values. */
const MAX_RESULTS = 1_000_000;
/** `gsub` hands its result over in pieces of about this size, so that it counts as script memory. */
const PIECE_LENGTH = 16_384;

const special = /[\^$*+?.([%-]/;

function subjectOf(call: Call, name: string, subject: Value): string {
  if (typeof subject !== "number") return textArgument(name, 1, subject);
  return call.context.heldStrings[subject] ?? "";
}

function slice(name: string, text: string, first: Value, last: Value): string {
  const start = startOffset(integerArgument(name, 2, first), text.length);
  return text.slice(start, endOffset(integerArgument(name, 3, last), text.length));
}

function patternOf(name: string, pattern: Value): Pattern {
  return compilePattern(textArgument(name, 2, pattern));
}

/** `results`, followed by the first `count` captures. */
function withCaptures(results: unknown[], matcher: Matcher, count: number): Multiple {
  for (let i = 0; i < count; i++) {
    const capture = matcher.capture(i);
    results.push(typeof capture === "string" ? encodeText(capture) : capture);
  }
  return new Multiple(results);
}

function firstOffset(name: string, text: string, init: Value): number {
  return startOffset(integerArgument(name, 3, init ?? 1), text.length);
}

/** Adds the replacement for the last match to `piece`. */
function expand(piece: string, template: string, matcher: Matcher, maxLength: number): string {
  let copiedTo = 0;
  for (let at; (at = template.indexOf("%", copiedTo)) >= 0; copiedTo = at + 2) {
    const code = template[at + 1] ?? "";
    piece += template.slice(copiedTo, at);
    if (code === "%") piece += code;
    else if (code === "0") piece += matcher.matched;
    else if (code >= "1" && code <= "9") piece += matcher.capture(Number(code) - 1);
    else throw new Error("invalid use of '%' in replacement string");
    if (piece.length > maxLength) throw new Error("resulting string too large");
    matcher.spend(1);
  }
  return piece + template.slice(copiedTo);
}

/**
 * The string library for text beyond ASCII. JavaScript's strings are UTF-16 already, and work done
 * here costs a script no instructions, just as the VM's own library does not.
 */
export const stringLibrary: Api<StringContext> = {
  /** Holding index 0 lets go of all the others. */
  hold(index: number, text: Value) {
    const held = this.context.heldStrings;
    if (index === 0) held.length = 0;
    held[index] = textArgument("hold", 2, text);
  },

  /** The engine puts the script's line in front, however deep in the prelude the call is. */
  fail(message: Value) {
    throw new Error(textArgument("fail", 1, message));
  },

  len(subject: Value) {
    return subjectOf(this, "len", subject).length;
  },

  upper(subject: Value) {
    return encodeText(subjectOf(this, "upper", subject).toUpperCase());
  },

  lower(subject: Value) {
    return encodeText(subjectOf(this, "lower", subject).toLowerCase());
  },

  reverse(subject: Value) {
    const bytes = Buffer.from(subjectOf(this, "reverse", subject), "utf16le");
    return encodeText(bytes.swap16().reverse().toString("utf16le"));
  },

  sub(subject: Value, first: Value, last: Value) {
    return encodeText(slice("sub", subjectOf(this, "sub", subject), first, last ?? -1));
  },

  byte(subject: Value, first: Value, last: Value) {
    const units = slice("byte", subjectOf(this, "byte", subject), first ?? 1, last ?? first ?? 1);
    if (units.length === 1) return units.charCodeAt(0);
    if (units.length > MAX_RESULTS) throw new Error("string slice too long");
    return new Multiple(Array.from({ length: units.length }, (_, i) => units.charCodeAt(i)));
  },

  find(subject: Value, sought: Value, init: Value, plain: boolean) {
    const text = subjectOf(this, "find", subject);
    const source = textArgument("find", 2, sought);
    const pattern = plain || !special.test(source) ? plainPattern(source) : compilePattern(source);
    const matcher = new Matcher(text, pattern, this);
    if (!matcher.search(firstOffset("find", text, init))) return multiple(undefined);
    return withCaptures([matcher.start + 1, matcher.end], matcher, pattern.captures.length);
  },

  match(subject: Value, source: Value, init: Value) {
    const text = subjectOf(this, "match", subject);
    const pattern = patternOf("match", source);
    const matcher = new Matcher(text, pattern, this);
    if (!matcher.search(firstOffset("match", text, init))) return multiple(undefined);
    return withCaptures([], matcher, pattern.captures.length || 1);
  },

  /** One turn of `gmatch`: where the next match ends, and its captures. */
  nextMatch(subject: Value, source: Value, init: Value, previousEnd?: number) {
    const text = subjectOf(this, "gmatch", subject);
    const pattern = patternOf("gmatch", source);
    const matcher = new Matcher(text, pattern, this);
    if (!matcher.search(previousEnd ?? firstOffset("gmatch", text, init), previousEnd)) return;
    return withCaptures([matcher.end], matcher, pattern.captures.length || 1);
  },

  /** One turn of `gsub` with a function or table: also the text passed over, and the match. */
  nextGap(subject: Value, source: Value, previousEnd?: number) {
    const text = subjectOf(this, "gsub", subject);
    const pattern = patternOf("gsub", source);
    const matcher = new Matcher(text, pattern, this);
    if (pattern.anchored && previousEnd !== undefined) return;
    if (!matcher.search(previousEnd ?? 0, previousEnd)) return;
    const gap = text.slice(previousEnd, matcher.start);
    const results = [matcher.end, encodeText(gap), encodeText(matcher.matched)];
    return withCaptures(results, matcher, pattern.captures.length || 1);
  },

  /** Some turns of `gsub` with a string: where the last match ends, their text and their number. */
  nextPiece(subject: Value, source: Value, replacement: Value, most: Value, previousEnd?: number) {
    const text = subjectOf(this, "gsub", subject);
    const pattern = patternOf("gsub", source);
    const template = textArgument("gsub", 3, replacement);
    const matcher = new Matcher(text, pattern, this);
    // Joining the pieces takes as much memory again.
    const maxLength = this.limits.memoryBytes / 2;
    const allowed = Number(most);
    let piece = "";
    let count = 0;
    for (; count < allowed && piece.length < PIECE_LENGTH; count++) {
      if (pattern.anchored && previousEnd !== undefined) break;
      if (!matcher.search(previousEnd ?? 0, previousEnd)) break;
      piece = expand(piece + text.slice(previousEnd, matcher.start), template, matcher, maxLength);
      previousEnd = matcher.end;
      matcher.spend(1);
    }
    return multiple(previousEnd, encodeText(piece), count, piece.length >= PIECE_LENGTH);
  },

  source(chunk: Value) {
    const source = textArgument("load", 1, chunk);
    if (source.length <= this.limits.sourceBytes) return encodeSource(source);
    const problem = `the source is larger than the limit of ${this.limits.sourceBytes} bytes`;
    return multiple(undefined, problem);
  },
};
