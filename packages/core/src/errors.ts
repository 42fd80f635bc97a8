import { brand } from "./brand.js";

/** What the embedder did wrong, or what the process ran out of. */
export type ErrorCode =
  | "INVALID_LIMIT"
  | "UNSUPPORTED_LIMIT"
  | "INVALID_API"
  | "INVALID_OPTION"
  | "INVALID_VALUE"
  | "INVALID_FUNCTION"
  | "DISPOSED"
  | "STATE_LOST"
  | "TOO_MANY_SANDBOXES";

/** Thrown for the embedder's misuse. A script's failure is a `Result`, never an exception. */
export class TidelockError extends Error {
  static {
    brand(this, "TidelockError");
  }

  override readonly name = "TidelockError";

  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}
