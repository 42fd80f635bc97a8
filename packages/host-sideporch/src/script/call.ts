import { hostFunctionFor } from "@tidelock/core";
import { messageOf } from "../errors.js";
import { limits } from "../limits.js";
import type { SettingValues } from "../settings.js";
import type { Report, Services } from "../thread/protocol.js";
import type { DataCache } from "./data-cache.js";
import type { Registry } from "./registry.js";

/** The script's way to the host. */
export interface HostLink {
  readonly isTest: boolean;
  report(report: Report): void;
  /** Blocks until the host has answered, and throws what it refuses with. */
  ask<Name extends keyof Services>(
    service: Name,
    ...args: Parameters<Services[Name]>
  ): Awaited<ReturnType<Services[Name]>>;
}

/** What lasts from one call to the next. */
export interface ScriptState {
  readonly link: HostLink;
  readonly data: DataCache;
  readonly integerBits: number;
  readonly settings: SettingValues;
  secret(name: string): string | null | undefined;
  redact(text: string, maxChars?: number): string;
}

/** One run of a handler or of the script's top level. The API's functions get it as their context. */
export class Call {
  readonly lines: string[] = [];
  /** Set while the script loads. */
  registry: Registry | undefined;
  /** Set in a command handler. */
  responses: string[] | undefined;
  /** Set if a pattern filter kept the handler from being called. */
  wasFilteredOut = false;

  constructor(
    readonly script: ScriptState,
    readonly trigger: string,
  ) {}

  get logIsFull(): boolean {
    return this.lines.length > limits.logLines;
  }

  log(line: string): void {
    if (this.logIsFull) return;
    const isLast = this.lines.length === limits.logLines;
    this.lines.push(
      isLast ? "… more output was dropped" : this.script.redact(line, limits.logLineChars),
    );
  }
}

export const declare = hostFunctionFor<Call>();

/** Runs the body of `sideporch.NAME`, and puts that name in front of what it throws. */
export function named<T>(name: string, body: () => T): T {
  try {
    return body();
  } catch (error) {
    throw new Error(`sideporch.${name}: ${messageOf(error)}`);
  }
}
