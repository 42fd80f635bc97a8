import type { ApiOutline, Limits, OutputLine, Profile, ScriptError } from "@tidelock/core";
import type { StopReason, Usage } from "@tidelock/core";
import type { EngineName, Language } from "./engines.js";
import type { StopToken } from "./stop-token.js";

export interface Script {
  readonly engine: EngineName;
  readonly name: string;
  readonly source: string;
}

export interface RunRequest extends Script {
  readonly limits: Partial<Limits>;
  readonly changesQuota: number;
  readonly capabilities: readonly string[];
  readonly profile: boolean;
  readonly stopToken: StopToken;
}

export interface Drawing {
  readonly svg: Blob;
  readonly entities: number;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

/** What has happened since the last report of a run that is still going. */
export interface Progress {
  readonly lines: readonly OutputLine[];
  readonly drawing: Drawing | undefined;
}

/** A result in a form that can be posted and shown. */
export interface RunReport {
  readonly status: "ok" | "error" | "limit";
  readonly limit: StopReason | undefined;
  readonly error: ScriptError | undefined;
  /** The values, as text. */
  readonly returned: string;
  readonly output: readonly OutputLine[];
  readonly usage: Usage;
  readonly changes: number;
  readonly profile: Profile | undefined;
  readonly drawing: Drawing;
}

export type PlanAction = "undo" | "redo" | "reset";

/** What the worker does for the page. */
export interface Runner {
  capabilities(): readonly string[];
  outline(language: Language): ApiOutline;
  /** The script's syntax error, if it has one. */
  check(script: Script): Promise<ScriptError | undefined>;
  run(request: RunRequest, onProgress: (progress: Progress) => void): Promise<RunReport>;
  changePlan(action: PlanAction): Drawing;
}
