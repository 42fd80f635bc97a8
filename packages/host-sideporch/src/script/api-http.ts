import { t, toDisplayText, type Infer } from "@tidelock/core";
import { messageOf } from "../errors.js";
import type { HttpRequest, HttpResponse } from "../http/client.js";
import { limits } from "../limits.js";
import { declare, named, type Call } from "./call.js";
import { anyNumber, bytes, lenient, text } from "./coercion.js";
import { encodeJson, tryDecodeJson } from "./json.js";

export const httpOptions = t.named(
  "HttpOptions",
  t.record(
    {
      url: t.optional(text),
      method: t.describe(t.optional(text), "The default is GET."),
      headers: t.optional(t.dictionary(text)),
      body: t.optional(bytes),
      json: t.describe(t.optional(t.any), "Sent as JSON, in place of `body`."),
      timeout: t.describe(t.optional(anyNumber), "Seconds: 10 by default, at most 30."),
    },
    lenient,
  ),
);

export const httpResult = t.named(
  "HttpResponse",
  t.record({
    status: t.integer,
    ok: t.describe(t.boolean, "Whether the status is from 200 to 299."),
    headers: t.describe(t.dictionary(t.string), "With lower-case names."),
    body: t.string,
    json: t.describe(t.optional(t.any), "The decoded body, if it is sent as JSON."),
  }),
);

function toRequest(options: Infer<typeof httpOptions>): HttpRequest {
  const { url, json, timeout = 0 } = options;
  if (!url) throw new Error("the request needs a url");
  const headers = Object.fromEntries(
    Object.entries(options.headers ?? {}).map(([name, value]) => [name.toLowerCase(), value]),
  );
  if (json !== undefined) headers["content-type"] ??= "application/json";
  const isUsable = timeout > 0 && Number.isFinite(timeout);
  return {
    url,
    method: options.method ?? "GET",
    headers,
    body: json === undefined ? options.body : encodeJson(json),
    timeoutSeconds: isUsable
      ? Math.min(timeout, limits.httpMostSeconds)
      : limits.httpDefaultSeconds,
  };
}

/** Checked here, so that the host's thread is never handed more than a request may hold. */
function check({ url, method, headers, body = "" }: HttpRequest): void {
  if (!/^[\w!#$%&'*+.^`|~-]+$/.test(method)) throw new Error(`\`${method}\` is not an HTTP method`);
  if (Buffer.byteLength(body) > limits.httpRequestBytes) {
    throw new Error("the request body is larger than 1 MB");
  }
  if ([url, method, ...Object.entries(headers).flat()].join().length > limits.httpRequestBytes) {
    throw new Error("the URL and headers are larger than 1 MB");
  }
}

function send(call: Call, request: HttpRequest): HttpResponse {
  const { link, redact } = call.script;
  // Redacted before it is shortened: the whole URL may be the secret.
  const url = redact(request.url, limits.logLineChars).replace(/[?#][^]*|(?<=\/\/)[^/?#]*@/g, "");
  const method = request.method.toUpperCase();
  const startedAt = performance.now();
  try {
    check(request);
    const response = link.ask("http", { ...request, method });
    const ms = Math.round(performance.now() - startedAt);
    call.log(`→ ${method} ${url} ${response.status} (${ms} ms)`);
    return response;
  } catch (error) {
    call.log(`→ ${method} ${url} failed: ${messageOf(error)}`);
    throw error;
  }
}

/** `http.get` and `http.post` are in the prelude, as they write into their caller's table. */
export const httpRequest = declare(
  {
    description: "Makes a request and waits for its answer. Redirects are not followed.",
    params: [["options", httpOptions]],
    returns: httpResult,
    quota: "requests",
    pausesClock: true,
  },
  (options, { context: call }) => {
    const { status, headers, ...response } = named("http", () => send(call, toRequest(options)));
    const body = toDisplayText(response.body);
    const isJson = /json/i.test(headers["content-type"] ?? "");
    const json = isJson ? tryDecodeJson(body, call.script.integerBits) : undefined;
    return { status, ok: status >= 200 && status < 300, headers, body, json };
  },
);
