import type { Api, HostCall } from "./api/declare.js";
import type { Engine } from "./engine/engine.js";
import { TidelockError } from "./errors.js";
import type { Limits } from "./limits.js";
import type { OutputLine } from "./result.js";
import type { Source } from "./source.js";

/** What a unit may do. Set on the runtime, then overridden by a sandbox, then by one call. */
export interface Policy<Context = unknown> {
  /** Merged over the limits already in force. */
  readonly limits?: Partial<Limits>;
  /** Replaces the capabilities granted so far. There are none by default. */
  readonly capabilities?: Iterable<string>;
  /** Named counters and the most that one unit may spend of each. Merged like `limits`. */
  readonly quotas?: Readonly<Record<string, number>>;
  /** Any value of yours; host functions read it as `call.context`. */
  readonly context?: Context;
  /** Gets each line as it is printed. If it throws, the unit stops and its promise rejects. */
  readonly onOutput?: (line: OutputLine) => void;
}

export interface CallOptions<Context = unknown> extends Policy<Context> {
  /** Stops the unit, with `limit: "aborted"`. */
  readonly signal?: AbortSignal;
  /** Adds a budget profile to the result. The script runs slower. */
  readonly profile?: boolean;
  /** Leaves what the script returns in the VM, so that it need not be a value that can cross. */
  readonly discardValues?: boolean;
}

export interface RunOptions<Context = unknown> extends CallOptions<Context> {
  /** The file name that errors show. The default is `script`. */
  readonly name?: string;
}

/** A module's source, with the file name for its errors if that is not the name asked for. */
export type ResolvedModule = Source | { readonly name: string; readonly source: Source };

/** Finds the module that a script requires, or gives `undefined` if there is none. */
export type ModuleResolver<Context = unknown> = (
  name: string,
  call: HostCall<Context>,
) => ResolvedModule | undefined | Promise<ResolvedModule | undefined>;

export interface RuntimeOptions<Context = unknown> extends Policy<Context> {
  readonly engine: Engine;
  /** Globals to add. A namespace with the name of a built-in library extends it. */
  readonly api?: Api<Context>;
  /** Globals to take away, such as `"load"` or `"coroutine.wrap"`. An unknown name is refused. */
  readonly removeGlobals?: readonly string[];
  /** Gives scripts a `require` function. */
  readonly require?: ModuleResolver<Context>;
  /**
   * Your own code, in the engine's language, that every state starts with. It runs outside any
   * budget, after `api` is added and before `removeGlobals`. It may wrap host functions but must
   * not call them while it loads.
   */
  readonly prelude?: string;
}

const policyKeys = ["limits", "capabilities", "quotas", "context", "onOutput"];
const callKeys = [...policyKeys, "signal", "profile", "discardValues"];

export const optionKeys = {
  policy: policyKeys,
  call: callKeys,
  run: [...callKeys, "name"],
  runtime: [...policyKeys, "engine", "api", "removeGlobals", "require", "prelude"],
};

/** A misspelt or misplaced option would silently leave a script more than was meant. */
export function refuseUnknownOptions(options: object, known: readonly string[]): void {
  for (const key in options) {
    if (known.includes(key)) continue;
    const message = `unknown option "${key}"; the options here are ${known.join(", ")}`;
    throw new TidelockError("INVALID_OPTION", message);
  }
}
