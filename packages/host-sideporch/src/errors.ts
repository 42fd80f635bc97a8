/** Why the host or its store refused something. */
export type SideporchErrorCode =
  | "INVALID_ENGINE"
  | "INVALID_INPUT"
  | "INVALID_FILE"
  | "NOT_FOUND"
  | "NEWER_DATABASE"
  | "DATABASE_LOCKED"
  | "DIRECTORY_IN_USE"
  | "CLOSED";

/** A refusal whose message can be shown to an admin. A script's failure is a run entry instead. */
export class SideporchError extends Error {
  override readonly name = "SideporchError";

  constructor(
    readonly code: SideporchErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
