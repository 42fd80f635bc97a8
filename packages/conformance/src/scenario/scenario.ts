import type { Api, CallOptions, ErrorCode, OutputLine, Policy } from "@tidelock/core";
import type { Profile, Result, ScriptError, Source, Text, Usage } from "@tidelock/core";
import type { Case, PerLanguage } from "../case.js";
import type { Expected } from "../verify.js";

/** A script in each language. Text that starts with a line break loses it and its indentation. */
export type Script = PerLanguage<Source>;

/** What a step can expect: the unit's `Result`, and what the host saw of it. */
export interface Observed {
  /** `threw` if the embedder's call threw a `TidelockError`, whose `code` and `message` follow. */
  readonly status: Result["status"] | "threw";
  readonly code: ErrorCode;
  readonly message: string;
  readonly values: readonly unknown[];
  readonly limit: string;
  readonly error: ScriptError;
  readonly output: readonly OutputLine[];
  readonly usage: Usage;
  readonly profile: Profile;
  readonly stateLost: true | undefined;
  /** The text of each line of `output`. */
  readonly printed: readonly string[];
  /** The bytes of `output`, with a line break after each line. */
  readonly stdout: Text;
  /** Everything that host functions have noted since the case began. */
  readonly noted: readonly unknown[];
}

/** Stands for a function that an earlier step kept, among a step's `args` or as its `input`. */
export class Kept {
  constructor(readonly name: string) {}
}

/** One thing that the embedder does, and what must come of it. */
export interface Step {
  readonly run?: Script;
  readonly check?: Script;
  /** The name of a kept function to call with `args`. */
  readonly call?: string;
  readonly args?: readonly unknown[];
  /** The name of a kept function to release. */
  readonly release?: string;
  readonly dispose?: true;

  /** `fresh` for a fresh state, or the name of a sandbox, which is opened on first use. */
  readonly in?: string;
  readonly options?: Omit<CallOptions, "signal" | "onOutput"> & { readonly name?: string };
  /** What the host function `input()` gives. */
  readonly input?: unknown;
  /** Aborts the caller's signal: at the start, after a delay, or when the script prints. */
  readonly abort?: "before" | "on output" | { readonly afterMs: number };
  /** Notes each line as `onOutput` gets it. */
  readonly notesOutput?: true;
  /** Sets the instruction limit to what the first step used, plus this. */
  readonly spareInstructions?: number;
  /** The next step starts without waiting for this one. */
  readonly overlaps?: true;
  /** Names for the values that come back, for later steps. */
  readonly keep?: readonly string[];

  /** `status` is `limit` if a `limit` is given, `error` if an `error` is, and otherwise `ok`. */
  readonly expect?: Expected<Observed>;
  /** Fields that are added to `expect`, or replace its own, in one language. */
  readonly expectIn?: PerLanguage<Expected<Observed>>;
  /** Compares a part of the result with the first step's. */
  readonly comparedToFirst?: "same instructions" | "same values" | "other values";
}

/** The runtime of a case, beyond the host functions that all of them have (see `host.ts`). */
export interface Setup extends Omit<Policy, "onOutput"> {
  readonly api?: Api;
  readonly removeGlobals?: PerLanguage<readonly string[]>;
  readonly prelude?: PerLanguage;
  /** What `require` finds, by name. Under `later/NAME`, it finds the same after a wait. */
  readonly modules?: Readonly<Record<string, Script>>;
  /** What each sandbox is opened with. */
  readonly sandbox?: Policy;
}

/**
 * A case of the `contract` or `values` suite. It is one step, which runs in a fresh state, or has
 * `steps`, which share a sandbox unless they say otherwise.
 */
export interface Scenario extends Case, Step {
  readonly given?: Setup;
  readonly steps?: readonly Step[];
  /** The runtime must be refused, with a message that matches. */
  readonly refused?: RegExp;
}

export function stepsOf(scenario: Scenario): readonly Step[] {
  return scenario.steps ?? [{ in: "fresh", ...scenario }];
}

export function dedent<S extends Source | undefined>(source: S): S | string {
  if (typeof source !== "string") return source;
  const indent = /^\n */.exec(source)?.[0];
  return indent ? source.replaceAll(indent, "\n").slice(1).trimEnd() : source;
}
