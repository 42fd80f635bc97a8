import { unescape } from "node:querystring";
import { toDisplayText } from "@tidelock/core";
import { readAtMost } from "../http/body.js";
import { limits } from "../limits.js";
import { PLAIN_TEXT } from "../script/webhook-response.js";
import type { WebhookResponse } from "../thread/protocol.js";
import { within } from "../within.js";
import { ask } from "./ask.js";
import type { Automation } from "./automation.js";

const route = /^\/hooks\/automations\/([0-9a-f]{40})(\/.*)?$/;
const bodilessStatuses = [204, 205, 304];

const refusals = {
  unknown: [404, "No automation has this webhook URL."],
  unhandled: [404, "This automation has no webhook handler."],
  unreadable: [400, "The request body could not be read."],
  large: [413, "The request body is larger than 256 kB."],
  failed: [500, "The automation failed."],
  off: [503, "This automation is switched off or failed to load."],
  full: [503, "This automation has too much waiting work."],
  late: [504, "The automation did not answer in time."],
} as const;

export function refusalResponse(reason: keyof typeof refusals): WebhookResponse {
  const [status, body] = refusals[reason];
  return { status, contentType: PLAIN_TEXT, body };
}

/** The path of an automation's webhook on the embedding server. */
export function webhookPath({ webhookToken }: { readonly webhookToken: string }): string {
  return `/hooks/automations/${webhookToken}`;
}

export async function answerWebhook(
  request: Request,
  automationFor: (token: string) => Automation | undefined,
): Promise<Response> {
  const answer = await deliver(request, automationFor);
  const { status, contentType, body } =
    typeof answer === "string" ? refusalResponse(answer) : answer;
  if (bodilessStatuses.includes(status)) return new Response(null, { status });
  return new Response(body, { status, headers: { "content-type": contentType } });
}

async function deliver(
  request: Request,
  automationFor: (token: string) => Automation | undefined,
): Promise<WebhookResponse | keyof typeof refusals> {
  const deadline = Date.now() + limits.waitMs;
  const url = new URL(request.url);
  const [, token = "", path = ""] = route.exec(url.pathname) ?? [];
  const automation = automationFor(token);
  if (!automation) return "unknown";
  if (!automation.isOpen) return "off";
  if (!automation.isLoading && !automation.registrations?.webhook) return "unhandled";

  const body = await within(limits.waitMs, readBody(request), "late" as const);
  if (typeof body === "string") return body;
  const headers = [...request.headers].filter(
    ([name, value]) => name !== "cookie" && /^[\t -~]*$/.test(value),
  );
  const table = {
    method: request.method,
    path: unescape(path),
    query: Object.fromEntries(url.searchParams),
    headers: Object.fromEntries(headers),
    body: toDisplayText(body),
  };
  const reply = await ask(automation, { kind: "webhook", request: table }, deadline);
  if (typeof reply === "string") return reply;
  return reply.response ?? (reply.error === undefined ? "unhandled" : "failed");
}

async function readBody({ body }: Request): Promise<Uint8Array | "large" | "unreadable"> {
  if (!body) return new Uint8Array();
  try {
    // Cancelling the stream would close the connection before the refusal is sent.
    const chunks = body.values({ preventCancel: true });
    return (await readAtMost(chunks, limits.webhookBodyBytes)) ?? "large";
  } catch {
    return "unreadable";
  }
}
