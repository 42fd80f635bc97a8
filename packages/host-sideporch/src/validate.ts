import { z } from "zod";
import { SideporchError, type SideporchErrorCode } from "./errors.js";

/** The value as the schema reads it, or an error that names the first field at fault. */
export function validate<T>(
  schema: z.ZodType<T>,
  value: unknown,
  subject: string,
  code: SideporchErrorCode = "INVALID_INPUT",
): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const { path, message } = result.error.issues[0]!;
  const place = path.length > 0 ? `${subject}, ${z.core.toDotPath(path)}` : subject;
  throw new SideporchError(code, `${place}: ${message}`);
}
