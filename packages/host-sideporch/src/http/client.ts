import { lookup as systemLookup } from "node:dns";
import { createRequire } from "node:module";
import { isIP, type LookupFunction } from "node:net";
import { unescape } from "node:querystring";
import type { Dispatcher } from "undici";
import { messageOf } from "../errors.js";
import { limits } from "../limits.js";
import { readAtMost } from "./body.js";
import { internalAddressError, isInternalAddress, publicOnly } from "./guard.js";

export interface HttpRequest {
  readonly url: string;
  readonly method: string;
  /** With lower-case names. */
  readonly headers: Readonly<Record<string, string>>;
  readonly body: string | Uint8Array | undefined;
  readonly timeoutSeconds: number;
}

export interface HttpResponse {
  readonly status: number;
  readonly headers: Readonly<Record<string, string>>;
  readonly body: Uint8Array;
}

const { version } = createRequire(import.meta.url)("../../package.json") as { version: string };
const userAgent = `Sideporch/${version} (Tidelock)`;
const clientHeaders = ["host", "content-length", "transfer-encoding", "connection"];
const CONNECT_MS = 10_000;

/** Makes scripts' requests: no redirects, no decompression, and by default no internal address. */
export class HttpClient {
  readonly #lookup: LookupFunction;
  /** One for each setting of the guard, so that no connection outlives the rule it was made under. */
  readonly #agents = new Map<boolean, Dispatcher>();

  constructor(lookup: LookupFunction = systemLookup) {
    this.#lookup = lookup;
  }

  /** Rejects with the detail that the script is given. */
  async send(request: HttpRequest, allowPrivateNetworks: boolean): Promise<HttpResponse> {
    const url = parseUrl(request.url);
    // A literal is never looked up. By now the parser has turned every spelling into the usual one.
    const literal = url.hostname.replace(/^\[|\]$/g, "");
    if (!allowPrivateNetworks && isIP(literal) && isInternalAddress(literal)) {
      throw internalAddressError(literal);
    }
    const agent = await this.#agent(allowPrivateNetworks);
    const { timeoutSeconds } = request;
    const late = new Error(`no answer within ${timeoutSeconds} seconds`);
    const timeout = new AbortController();
    let timer: NodeJS.Timeout | undefined;
    // The client does not act on its signal until it has connected, hence the race.
    const deadline = new Promise<never>((_, reject) => {
      timer = setTimeout(() => (reject(late), timeout.abort()), timeoutSeconds * 1000);
    });
    try {
      return await Promise.race([exchange(agent, url, request, timeout.signal), deadline]);
    } catch (error) {
      throw new Error(messageOf(error instanceof AggregateError ? error.errors[0] : error));
    } finally {
      clearTimeout(timer);
    }
  }

  async close(): Promise<void> {
    await Promise.all([...this.#agents.values()].map((agent) => agent.destroy()));
  }

  async #agent(allowPrivateNetworks: boolean): Promise<Dispatcher> {
    // Loaded on first use: it takes longer to import than a test run takes.
    const { Agent } = await import("undici");
    let agent = this.#agents.get(allowPrivateNetworks);
    if (!agent) {
      const lookup = allowPrivateNetworks ? this.#lookup : publicOnly(this.#lookup);
      agent = new Agent({ connect: { lookup, timeout: CONNECT_MS }, autoSelectFamily: true });
      this.#agents.set(allowPrivateNetworks, agent);
    }
    return agent;
  }
}

function parseUrl(text: string): URL {
  if (!URL.canParse(text)) throw new Error(`\`${text}\` is not a valid URL`);
  const url = new URL(text);
  if (url.protocol === "http:" || url.protocol === "https:") return url;
  throw new Error("only http and https URLs are allowed");
}

async function exchange(
  agent: Dispatcher,
  url: URL,
  request: HttpRequest,
  signal: AbortSignal,
): Promise<HttpResponse> {
  const headers: Record<string, string> = { ...request.headers, "user-agent": userAgent };
  for (const name of clientHeaders) delete headers[name];
  if (url.username || url.password) {
    const credentials = Buffer.from(unescape(`${url.username}:${url.password}`));
    headers.authorization ??= `Basic ${credentials.toString("base64")}`;
  }
  const response = await agent.request({
    origin: url.origin,
    path: url.pathname + url.search,
    method: request.method as Dispatcher.HttpMethod,
    headers,
    body: request.body,
    signal,
  });
  const body = await readAtMost(response.body, limits.httpResponseBytes);
  if (!body) throw new Error("the response is larger than 5 MB");
  const lastOfEach = Object.entries(response.headers).map(([name, value = ""]) => [
    name,
    typeof value === "string" ? value : value.at(-1),
  ]);
  return { status: response.statusCode, headers: Object.fromEntries(lastOfEach), body };
}
