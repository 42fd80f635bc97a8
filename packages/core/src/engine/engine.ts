import { brand } from "../brand.js";
import type { ApiMembers, Binding } from "../api/bind.js";
import type { EngineLimit, Limits } from "../limits.js";
import type { Profiler } from "../profiler.js";
import type { OutputLevel, ScriptError } from "../result.js";
import type { Chunk } from "../source.js";
import type { Text } from "../text.js";
import type { Value } from "../values.js";
import type { FunctionTable } from "./function-table.js";

/** What an engine is and can do. The conformance kit picks its cases by it. */
export interface Manifest {
  readonly name: string;
  /** `"lua"` or `"javascript"` for the engines here. */
  readonly language: string;
  /** The version of the language, such as `"5.4"`. */
  readonly version: string;
  /** Width of the integers that scripts can hold. */
  readonly integerBits: number;
  /** Optional parts of the language, such as `"collector"` for finalizers and weak tables. */
  readonly features: readonly string[];
  /** Core refuses a finite value for any other limit. */
  readonly enforces: readonly EngineLimit[];
}

/** Adapts one VM to the contract. */
export interface Engine {
  readonly manifest: Manifest;
  /** Does the work that all states of one runtime share. Throws if the environment is faulty. */
  prepare(environment: Environment): Promise<Template>;
}

/** What every state of a runtime starts with, in the order of installation. */
export interface Environment {
  readonly api: ApiMembers;
  /** Takes a module's name and replies with its bytes and its file name. */
  readonly resolveModule: Binding | undefined;
  readonly prelude: string | undefined;
  readonly removeGlobals: readonly string[];
}

export interface Template {
  /**
   * A state that shares nothing with any other, its random seed included.
   * @param isForOneUnit It will be closed after one unit, so its idle size does not matter.
   */
  open(isForOneUnit: boolean): State;
}

/** What the current unit has used of the VM. Host functions read it in mid-run. */
export interface Meter {
  readonly instructions: number;
  readonly peakMemoryBytes: number;
}

/**
 * One VM state. Core runs one unit at a time in it, and none once it is closed or lost.
 * Return a promise only if the script waits for the host.
 */
export interface State extends Meter {
  readonly functions: FunctionTable;
  /** Called before each unit. */
  resetMeter(): void;
  run(chunk: Chunk, unit: Unit): Outcome | Promise<Outcome>;
  /** Compiles the chunk and runs none of it. */
  check(chunk: Chunk, unit: Unit): Outcome;
  /** An argument that cannot cross is the embedder's misuse: let its `ValueError` through. */
  call(functionId: number, args: readonly unknown[], unit: Unit): Outcome | Promise<Outcome>;
  /** Called once. Runs no script code. */
  close(): void;
}

/** How the VM ended a unit. If the unit was stopped, core takes only the place from `error`. */
export interface Outcome {
  readonly values?: readonly Value[];
  readonly error?: ScriptError;
  readonly stateLost?: boolean;
}

/** A host function failed. Raise `message` in the script, at the calling line. */
export class HostFailure {
  static {
    brand(this, "HostFailure");
  }

  constructor(readonly message: string) {}
}

/** Only the message crosses: a stack or a cause would tell the script about the host. */
export function toFailure(error: unknown): HostFailure {
  const message = typeof error === "string" ? error : (error as Error | undefined)?.message;
  return new HostFailure(typeof message === "string" ? message : "the host function failed");
}

/** A host function's answer: a value to copy in, a `Multiple` of them, or a `HostFailure`. */
export type Reply = unknown;

/** The engine's view of the unit that it is running. */
export interface Unit {
  readonly limits: Limits;
  /** Once set, no more script code may run. Look after each `poll`, `print` and host call. */
  readonly stopped: boolean;
  /** Do not copy the results out. */
  readonly discardValues: boolean;
  /** If present, charge instructions to their lines. */
  readonly profiler: Pick<Profiler, "line"> | undefined;
  /** Copy no more of a line than this out of the VM, but call `print` even if it is 0. */
  readonly wantedOutputBytes: number;
  print(level: OutputLevel, text: Text): void;
  /** Reads the clock and the caller's signal and gives `stopped`. Call it every millisecond or so. */
  poll(): boolean;
  /** Stops the unit for a limit that the engine measures. The first reason stands. */
  halt(reason: "instructions" | "memory" | "string"): void;
  /**
   * Checks and runs a host function. It never throws. A promise from it never rejects, and settles
   * early if the unit is stopped.
   */
  callHost(binding: Binding, args: Value[]): Reply | Promise<Reply>;
  /**
   * Await this whenever the script can do nothing but wait. Only during it does a pending call
   * pause the clock: a script that runs on beside such a call is still on its own time.
   */
  idleUntil<T>(woken: Promise<T>): Promise<T>;
}
