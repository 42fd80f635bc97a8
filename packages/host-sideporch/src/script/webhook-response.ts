import { isRecord, Mismatch, type Type, type Value } from "@tidelock/core";
import { limits } from "../limits.js";
import type { WebhookResponse } from "../thread/protocol.js";
import { bytes, integer, text } from "./coercion.js";
import { encodeJson } from "./json.js";

export const PLAIN_TEXT = "text/plain; charset=utf-8";

type Redact = (text: string) => string;

/** The response for what a webhook handler returned. Throws if that is not one. */
export function toWebhookResponse(returned: Value, redact: Redact): WebhookResponse {
  if (returned === undefined) return { status: 204, contentType: PLAIN_TEXT, body: "" };
  const fields = fieldsOf(returned);
  const status = integer.read(fields.status ?? 200);
  if (status instanceof Mismatch || status < 200 || status > 599) {
    throw new Error("status must be between 200 and 599");
  }
  const field = <T>(name: string, type: Type<T>, fallback: Value): T => {
    const value = type.read(fields[name] ?? fallback);
    if (value instanceof Mismatch) throw new Error(value.describe(name));
    return value;
  };
  const isJson = fields.json !== undefined;
  const contentType = isJson ? "application/json" : redact(field("content_type", text, PLAIN_TEXT));
  if (!/^[\t -~]{0,1000}$/.test(contentType)) throw new Error("content_type is not a header value");
  const body = isJson
    ? encodeJson(fields.json, redact)
    : redactBody(field("body", bytes, ""), redact);
  if (Buffer.byteLength(body) > limits.webhookBodyBytes) throw new Error("the body is too large");
  return { status, contentType, body };
}

function fieldsOf(returned: Value): Record<string, Value> {
  if (typeof returned === "string" || returned instanceof Uint8Array) return { body: returned };
  if (isRecord(returned)) return returned;
  if (Array.isArray(returned)) return {};
  if (returned instanceof Map) return Object.fromEntries(returned) as Record<string, Value>;
  throw new Error("return nil, a string, or a table");
}

function redactBody(body: string | Uint8Array, redact: Redact): string | Uint8Array {
  if (typeof body === "string") return redact(body);
  return new Uint8Array(Buffer.from(redact(Buffer.from(body).toString("latin1")), "latin1"));
}
