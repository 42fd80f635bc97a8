import type { MessagePort } from "node:worker_threads";
import type { Button } from "../chat/port.js";
import type { HttpRequest, HttpResponse } from "../http/client.js";
import type { SettingValues } from "../settings.js";
import type { SecretValues } from "../store/secrets.js";

// What passes between the host and an automation's thread. The host sends a batch of jobs; the
// thread reports as it works through them, and ends with `idle`. To ask for something, the thread
// posts a question and blocks until the answer is on a second port.

export interface ThreadSetup {
  readonly engineUrl: string;
  /** Reports silent calls too, and the keys that the script returns. */
  readonly isTest: boolean;
  readonly answers: MessagePort;
  /** Shared memory, indexed by `Cell`. It outlives the thread, so it tells how far a dead one got. */
  readonly cells: Int32Array;
}

export const Cell = { started: 0, finished: 1, answered: 2 } as const;

export interface Batch {
  readonly jobs: readonly Job[];
  /** Present when they have changed. */
  readonly secrets: SecretValues | undefined;
}

export interface Program {
  readonly source: string;
  readonly settings: SettingValues;
}

/** Work for a loaded script. `deadline` is the Unix time at which nobody waits for it any more. */
export type Trigger = (
  | { readonly kind: "event"; readonly event: EventTable }
  | { readonly kind: "timer"; readonly index: number }
  | { readonly kind: "command"; readonly command: CommandTable }
  | { readonly kind: "webhook"; readonly request: WebhookRequest }
) & { readonly deadline?: number; readonly isSimulated?: true };

export type Job = { readonly kind: "load"; readonly program: Program } | Trigger;

export interface MessageTable {
  readonly id: number;
  readonly channel_id: number;
  readonly channel: string;
  readonly text: string;
  readonly author: string;
  readonly username: string | undefined;
  readonly is_bot: boolean;
  readonly thread_id: number | undefined;
}

export interface EventTable extends Partial<MessageTable> {
  readonly event: string;
  readonly user?: string;
  readonly emoji?: string;
  readonly added?: boolean;
  readonly value?: string;
  readonly label?: string;
  readonly message?: MessageTable;
}

export interface CommandTable {
  readonly name: string;
  readonly text: string;
  readonly args: readonly string[];
  readonly user: string;
  readonly username: string;
  readonly channel: string;
  readonly channel_id: number;
  readonly thread_id: number | undefined;
  readonly id: number | undefined;
}

export interface WebhookRequest {
  readonly method: string;
  readonly path: string;
  readonly query: Readonly<Record<string, string>>;
  readonly headers: Readonly<Record<string, string>>;
  readonly body: string;
}

export interface WebhookResponse {
  readonly status: number;
  readonly contentType: string;
  readonly body: string | Uint8Array;
}

/** How a command or a webhook ended. Empty if the script has no handler for it. */
export interface Reply {
  readonly responses?: readonly string[];
  readonly response?: WebhookResponse;
  readonly error?: string;
}

interface Posting {
  readonly text: string;
  readonly thread: number | undefined;
  readonly buttons: readonly Button[] | undefined;
}

export type Action =
  | ({ readonly kind: "post"; readonly channel: string } & Posting)
  | ({ readonly kind: "reply"; readonly channelId: number } & Posting)
  | {
      readonly kind: "update";
      readonly messageId: number;
      readonly text: string | undefined;
      readonly buttons: readonly Button[] | undefined;
    }
  | {
      readonly kind: "react";
      readonly channelId: number;
      readonly messageId: number;
      readonly emoji: string;
    };

/** An event handler's filters, but for its pattern, which only the script can run. */
export interface Subscription {
  readonly event: string;
  readonly channel?: string;
  readonly emoji?: string;
  readonly user?: string;
  readonly thread?: boolean;
}

export type Schedule =
  { readonly seconds: number } | { readonly cron: string; readonly timeZone: string | undefined };

/** A slash command that a script has registered. */
export interface CommandInfo {
  readonly name: string;
  readonly description: string;
  readonly usage: string;
}

export interface Registrations {
  readonly subscriptions: readonly Subscription[];
  readonly schedules: readonly Schedule[];
  readonly commands: readonly CommandInfo[];
  readonly webhook: boolean;
}

/** What a script can ask of the host. Its thread blocks until it has the answer. */
export interface Services {
  library(name: string): string | undefined;
  secret(name: string): string | null | undefined;
  get(key: string): string | undefined;
  set(key: string, value: string | undefined): Promise<void> | void;
  http(request: HttpRequest): Promise<HttpResponse>;
  checkCron(expression: string, timeZone: string | undefined): void;
}

export type Answer = { readonly value: unknown } | { readonly error: string };

/** One call that has ended. */
export interface Run {
  readonly trigger: string;
  readonly startedAt: number;
  readonly ms: number;
  readonly lines: readonly string[];
  readonly error: string | null;
  readonly instructions: number;
  /** False if a pattern filter kept the handler from being called. */
  readonly called: boolean;
}

export type Report =
  | { readonly type: "action"; readonly action: Action }
  | { readonly type: "run"; readonly run: Run }
  /** Without registrations if the script failed to load. */
  | {
      readonly type: "loaded";
      readonly registrations: Registrations | undefined;
      readonly exports: readonly string[];
    }
  /** `job` is an index into the batch. */
  | { readonly type: "reply"; readonly job: number; readonly reply: Reply };

export type ThreadMessage =
  | Report
  | { readonly type: "question"; readonly service: keyof Services; readonly args: unknown[] }
  | { readonly type: "idle" };

/** The name under which a job appears in the run log. */
export function triggerName(job: Job): string {
  if (job.kind !== "load" && job.isSimulated) return "run";
  return job.kind === "event" ? job.event.event : job.kind;
}
