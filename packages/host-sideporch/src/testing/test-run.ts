import { toDisplayText } from "@tidelock/core";
import { z } from "zod";
import { SideporchError } from "../errors.js";
import { checkCron } from "../host/services.js";
import { refusalResponse } from "../host/webhooks.js";
import { HttpClient } from "../http/client.js";
import { identifier, settingValue, type SettingValues } from "../settings.js";
import { totalsAfter, type DataTotals } from "../store/saved-data.js";
import { fitsSourceLimit, sourceTooLong } from "../store/script-table.js";
import { secretsFromEnvironment } from "../store/secrets.js";
import type { Store } from "../store/store.js";
import { loadEngine, type EngineModule } from "../thread/engine.js";
import type { CommandInfo, Job, Registrations, Reply, Run } from "../thread/protocol.js";
import type { Schedule, Services } from "../thread/protocol.js";
import { Thread } from "../thread/thread.js";
import { validate } from "../validate.js";
import { jobsFor, readTrigger, type TestTrigger } from "./triggers.js";

/** One test run. */
export interface TestInput {
  readonly source: string;
  /** The default is `{ kind: "load" }`. */
  readonly trigger?: TestTrigger;
  /** What `sideporch.setting` gives. As in Sideporch, there are none unless they are given here. */
  readonly settings?: SettingValues;
  /** Requests are real unless this is false. */
  readonly http?: boolean;
}

/** A test run without a host. What is given here goes over what the store has. */
export interface TestOptions extends TestInput {
  readonly engine: EngineModule;
  /** Sources by library name. */
  readonly libraries?: Readonly<Record<string, string>>;
  /** Without a store, these go over the `SIDEPORCH_SECRET_NAME` variables. */
  readonly secrets?: Readonly<Record<string, string>>;
  /** The saved data that the script starts with. */
  readonly data?: Readonly<Record<string, string>>;
  readonly allowPrivateNetworks?: boolean;
  /** Supplies libraries, secrets and the network setting. Nothing in it is changed. */
  readonly store?: Store;
}

/** How a test run went, with Sideporch's field names. */
export interface TestReport {
  readonly ok: boolean;
  /** The first error. */
  readonly error: string | null;
  /** Printed lines, and the actions that were not carried out. */
  readonly log: readonly string[];
  /** A command's private answers. */
  readonly responses: readonly string[];
  /** What the script registered. */
  readonly triggers: {
    readonly events: readonly string[];
    readonly schedules: readonly string[];
    readonly commands: readonly CommandInfo[];
    readonly webhook: boolean;
  };
  /** The sorted keys of the table that the script returns, as a library does. */
  readonly exports: readonly string[];
  /** How many handlers the trigger reached. */
  readonly called: number;
  /** What a webhook's sender would get. */
  readonly response: { status: number; content_type: string; body: string } | null;
  /** Over the load and every handler. Each of them may use 2,000,000. */
  readonly instructions: number;
  readonly duration_ms: number;
}

interface Surroundings {
  readonly library: Services["library"];
  readonly secrets: ReadonlyMap<string, string | null>;
  readonly data: Map<string, string>;
  readonly allowPrivateNetworks: boolean;
}

const librarySources = z.record(identifier, z.string().refine(fitsSourceLimit, sourceTooLong), {
  error: ({ code }) => (code === "invalid_key" ? "this is not a library name" : undefined),
});

/** Loads a script in a fresh state on its own thread and fires one trigger. Nothing is posted. */
export async function testScript(options: TestOptions): Promise<TestReport> {
  const libraries = validate(librarySources, options.libraries ?? {}, "The libraries");
  const stored = options.store && storedInputs(options.store);
  const { url } = await loadEngine(options.engine);
  const http = new HttpClient();
  const secrets = stored?.secrets ?? secretsFromEnvironment(process.env);
  return runTest(url, http, {
    ...options,
    library: (name) => (Object.hasOwn(libraries, name) ? libraries[name] : stored?.library(name)),
    secrets: new Map([...secrets, ...Object.entries(options.secrets ?? {})]),
    data: new Map(Object.entries(options.data ?? {})),
    allowPrivateNetworks: options.allowPrivateNetworks ?? stored?.allowPrivateNetworks ?? false,
  }).finally(() => http.close());
}

export function storedInputs(store: Store, automationId?: number): Surroundings {
  return {
    library: (name) => store.scripts.find("library", name)?.source,
    secrets: store.secrets.values(),
    data: automationId === undefined ? new Map() : store.scripts.data(automationId),
    allowPrivateNetworks: store.config().allowPrivateNetworks,
  };
}

export async function runTest(
  engineUrl: string,
  http: HttpClient,
  input: TestInput & Surroundings,
): Promise<TestReport> {
  const { source, secrets } = input;
  const trigger = readTrigger(input.trigger ?? { kind: "load" });
  const settings = validate(
    z.record(z.string(), settingValue),
    input.settings ?? {},
    "The settings",
  );
  if (!fitsSourceLimit(source)) throw new SideporchError("INVALID_INPUT", sourceTooLong);

  const seen: Observations = { runs: [], exports: [] };
  const thread = new Thread({
    engineUrl,
    isTest: true,
    services: testServices(http, input),
    onReport(report) {
      if (report.type === "run") seen.runs.push(report.run);
      else if (report.type === "reply") seen.reply = report.reply;
      else if (report.type === "loaded") Object.assign(seen, report);
    },
  });
  const succeeds = async (job: Job): Promise<boolean> => {
    await thread.run([job], secrets);
    return thread.death === undefined && seen.runs.every((run) => run.error === null);
  };
  try {
    if (await succeeds({ kind: "load", program: { source, settings } })) {
      for (const job of jobsFor(trigger, seen.registrations!, { channel: 1, message: 1 })) {
        if (!(await succeeds(job))) break;
      }
    }
    return toReport(seen, trigger.kind === "webhook", thread.death);
  } finally {
    await thread.terminate();
  }
}

function testServices(http: HttpClient, input: TestInput & Surroundings): Services {
  const { data } = input;
  let totals: DataTotals = { keys: 0, bytes: 0 };
  for (const [key, value] of data) totals = totalsAfter(totals, key, undefined, value);
  return {
    checkCron,
    library: input.library,
    secret: (name) => input.secrets.get(name),
    get: (key) => data.get(key),
    set(key, value) {
      totals = totalsAfter(totals, key, data.get(key), value);
      if (value === undefined) data.delete(key);
      else data.set(key, value);
    },
    async http(request) {
      if (input.http === false) throw new Error("requests are switched off in this run");
      return http.send(request, input.allowPrivateNetworks);
    },
  };
}

interface Observations {
  readonly runs: Run[];
  readonly exports: readonly string[];
  readonly registrations?: Registrations;
  reply?: Reply;
}

function toReport(seen: Observations, isWebhook: boolean, death: string | undefined): TestReport {
  const { runs, registrations, reply, exports } = seen;
  const error = runs.find((run) => run.error !== null)?.error ?? death ?? null;
  const total = (field: "instructions" | "ms"): number =>
    runs.reduce((sum, run) => sum + run[field], 0);
  const response = isWebhook && reply?.error ? refusalResponse("failed") : reply?.response;
  return {
    ok: error === null,
    error,
    log: runs.flatMap((run) => run.lines),
    responses: reply?.responses ?? [],
    triggers: {
      events: [...new Set(registrations?.subscriptions.map(({ event }) => event))],
      schedules: registrations?.schedules.map(describeSchedule) ?? [],
      commands: registrations?.commands ?? [],
      webhook: registrations?.webhook ?? false,
    },
    exports,
    called: runs.filter((run) => run.called && run.trigger !== "load").length,
    response: response
      ? {
          status: response.status,
          content_type: response.contentType,
          body: toDisplayText(response.body),
        }
      : null,
    instructions: total("instructions"),
    duration_ms: Math.round(total("ms") * 1000) / 1000,
  };
}

function describeSchedule(schedule: Schedule): string {
  if ("seconds" in schedule) return `every ${schedule.seconds} seconds`;
  return `cron ${schedule.cron}${schedule.timeZone ? ` (${schedule.timeZone})` : ""}`;
}
