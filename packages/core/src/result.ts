import type { Value } from "./values.js";

/** What a unit used. */
export interface Usage {
  readonly instructions: number;
  /** Time counted against the limit, so without calls that pause the clock. */
  readonly elapsedMs: number;
  /** The most the script heap held, garbage included. */
  readonly peakMemoryBytes: number;
  readonly hostCalls: number;
}

export type OutputLevel = "debug" | "info" | "warn" | "error";

/** One `print` call, without its final newline. */
export interface OutputLine {
  readonly level: OutputLevel;
  readonly text: string;
  /** The exact bytes, present only if they are not UTF-8 and `text` therefore differs. */
  readonly bytes?: Uint8Array;
  /** Set on the marker that stands for dropped output. */
  readonly truncated?: true;
}

export interface ScriptError {
  /** As the script raised it. Lua puts `file:line:` in front of most messages. */
  readonly message: string;
  /** The message's exact bytes, present only if they are not UTF-8. */
  readonly bytes?: Uint8Array;
  readonly file: string | undefined;
  readonly line: number | undefined;
  /** One call per line, innermost first. Empty if no script code was running. */
  readonly traceback: string;
}

export const builtInStops = [
  "instructions",
  "time",
  "memory",
  "string",
  "capability",
  "aborted",
] as const;

/** Why a unit was stopped: a built-in reason, or the name of a quota. */
export type StopReason = (typeof builtInStops)[number] | (string & {});

/** Where the budget went, largest share first. */
export interface Profile {
  readonly lines: readonly { file: string; line: number; instructions: number }[];
  readonly hostFunctions: readonly { name: string; calls: number; elapsedMs: number }[];
}

export interface ResultBase {
  readonly output: readonly OutputLine[];
  readonly usage: Usage;
  /** Present if the unit ran with `profile: true`. */
  readonly profile?: Profile;
  /** The VM could not be unwound safely: this sandbox is gone, so open another. */
  readonly stateLost?: true;
}

export interface OkResult extends ResultBase {
  readonly status: "ok";
  readonly values: readonly Value[];
  readonly error?: undefined;
  readonly limit?: undefined;
}

export interface ErrorResult extends ResultBase {
  readonly status: "error";
  readonly values: readonly Value[];
  readonly error: ScriptError;
  readonly limit?: undefined;
}

export interface LimitResult extends ResultBase {
  readonly status: "limit";
  readonly values: readonly Value[];
  readonly error: ScriptError;
  readonly limit: StopReason;
}

/** How a unit ended. `values` is empty unless `status` is `"ok"`. */
export type Result = OkResult | ErrorResult | LimitResult;

/** The error's message without the `file:line:` that the VM may have put in front. */
export function bareMessage({ message, file, line }: ScriptError): string {
  const position = `:${line}: `;
  const end = message.indexOf(position);
  if (file === undefined || end < 1) return message;
  return isShownAs(file, message.slice(0, end)) ? message.slice(end + position.length) : message;
}

/** A VM may shorten a long file name from the left. */
export function isShownAs(file: string, shown: string): boolean {
  return file === shown || (shown.startsWith("...") && file.endsWith(shown.slice(3)));
}

/** The error as `file:line: message`, as far as its place is known. */
export function describeError(error: ScriptError): string {
  const place = [error.file, error.line].filter((part) => part !== undefined).join(":");
  return place === "" ? error.message : `${place}: ${bareMessage(error)}`;
}
