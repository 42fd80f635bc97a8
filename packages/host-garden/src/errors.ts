/** Why a plan could not be read, held or changed. */
export type GardenErrorCode = "INVALID_PLAN" | "NEWER_PLAN" | "PLAN_TOO_LARGE" | "STEP_IN_PROGRESS";

/** Thrown for a plan that cannot be used, or a canvas that is misused. */
export class GardenError extends Error {
  override readonly name = "GardenError";

  constructor(
    readonly code: GardenErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}
