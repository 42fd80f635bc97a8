import { TidelockError, type Result } from "@tidelock/core";

/** The first three are named after a result's `status`. */
export const exitCodes = {
  ok: 0,
  error: 1,
  limit: 3,
  misuse: 2,
  fault: 70,
  // What a shell reports for a process that SIGPIPE has ended.
  outputClosed: 141,
} as const;

/** The user's mistake. Its message is printed without a stack, and the exit code is 2. */
export class UsageError extends Error {}

/** A refusal by the operating system, such as a missing folder or a port in use, counts too. */
export function isMisuse(error: unknown): error is Error {
  return error instanceof UsageError || error instanceof TidelockError || isSystemError(error);
}

export function isSystemError(error: unknown): error is NodeJS.ErrnoException {
  return error instanceof Error && "syscall" in error;
}

/** The process exits by itself, once its output is written. An earlier failure's code stands. */
export function setExitCode(outcome: Result["status"] | "misuse"): void {
  process.exitCode ||= exitCodes[outcome];
}

/**
 * Resolves at the first Ctrl-C or SIGTERM, for a command that has to shut down in order. A second
 * one ends the process at once. A command that runs scripts on the main thread and has nothing to
 * save should not listen: a handler cannot run until the script has ended.
 */
export function interrupted(): Promise<void> {
  return new Promise((resolve) => {
    const stop = (): void => {
      process.off("SIGINT", stop).off("SIGTERM", stop);
      resolve();
    };
    process.on("SIGINT", stop).on("SIGTERM", stop);
  });
}
