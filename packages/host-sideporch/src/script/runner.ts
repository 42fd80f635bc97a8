import { bareMessage, createRuntime, toDisplayText } from "@tidelock/core";
import type { Engine, Result, Runtime, Sandbox, Text, Value } from "@tidelock/core";
import { messageOf } from "../errors.js";
import { matches, patternSubject } from "../filters.js";
import { limits } from "../limits.js";
import type { SettingValues } from "../settings.js";
import type { SecretValues } from "../store/secrets.js";
import { triggerName } from "../thread/protocol.js";
import type { CommandTable, EventTable, Job, Program, Reply } from "../thread/protocol.js";
import type { WebhookRequest } from "../thread/protocol.js";
import { runtimeOptions, stopMessages } from "./api.js";
import { Call, type HostLink, type ScriptState } from "./call.js";
import { DataCache } from "./data-cache.js";
import { tryDecodeJson } from "./json.js";
import { handshake } from "./prelude.js";
import { Redactor } from "./redactor.js";
import { Registry } from "./registry.js";
import { toWebhookResponse } from "./webhook-response.js";

interface Loaded {
  readonly program: Program;
  readonly sandbox: Sandbox<Call>;
  readonly registry: Registry;
  readonly callIfFound: Value;
}

/** One call to make. `read` takes its first result, and may throw to fail the call. */
interface Invocation {
  readonly callee: Value;
  readonly args: readonly unknown[];
  readonly read?: (value: Value) => void;
}

/** Sideporch logs these even when they are silent. */
const alwaysLogged = ["webhook", "command", "run"];

/** One automation's Lua state, on its thread. */
export class ScriptRunner implements ScriptState {
  readonly data: DataCache;
  readonly integerBits: number;
  settings: SettingValues = {};

  readonly #runtime: Runtime<Call>;
  #loaded: Loaded | undefined;
  #secrets: SecretValues = new Map();
  /** The script may still hold these after they have been changed or deleted. */
  readonly #secretsRead = new Map<string, string | null>();
  #redactor = new Redactor([]);

  static async create(engine: Engine, link: HostLink): Promise<ScriptRunner> {
    return new ScriptRunner(await createRuntime({ ...runtimeOptions, engine }), link);
  }

  private constructor(
    runtime: Runtime<Call>,
    readonly link: HostLink,
  ) {
    this.#runtime = runtime;
    this.data = new DataCache(link);
    this.integerBits = runtime.manifest.integerBits;
  }

  get isLoaded(): boolean {
    return this.#loaded !== undefined;
  }

  readonly redact = (text: string, maxChars?: number): string =>
    this.#redactor.redact(text, maxChars);

  setSecrets(secrets: SecretValues): void {
    this.#secrets = secrets;
    this.#redactor = new Redactor([...secrets, ...this.#secretsRead]);
  }

  secret(name: string): string | null | undefined {
    if (this.#secretsRead.has(name)) return this.#secretsRead.get(name);
    const value = name.length <= limits.nameChars ? this.link.ask("secret", name) : undefined;
    if (value === undefined) return undefined;
    this.#secretsRead.set(name, value);
    if (value !== this.#secrets.get(name)) this.setSecrets(this.#secrets);
    return value;
  }

  /** Gives a reply for a job that someone waits for. */
  async run(job: Job): Promise<Reply | void> {
    if (job.kind === "load") return this.#load(job.program);
    const trigger = triggerName(job);
    if (job.deadline !== undefined && Date.now() >= job.deadline) {
      const error = "refused: it waited 15 seconds for its turn";
      this.#report(new Call(this, trigger), { error, startedAt: Date.now() });
      return;
    }
    switch (job.kind) {
      case "event":
        return this.#deliver(job.event, trigger);
      case "timer":
        return this.#fire(job.index, trigger);
      case "command":
        return this.#command(job.command, trigger);
      case "webhook":
        return this.#webhook(job.request, trigger);
    }
  }

  async #load(program: Program): Promise<void> {
    this.#loaded?.sandbox.dispose();
    this.#loaded = undefined;
    this.settings = program.settings;
    this.#secretsRead.clear();
    this.setSecrets(this.#secrets);

    const sandbox = this.#runtime.open();
    const [loadScript, callIfFound] = (await sandbox.run(handshake)).values;
    const call = new Call(this, "load");
    const registry = (call.registry = new Registry());
    let exports: string[] = [];
    const error = await this.#invoke(sandbox, call, {
      callee: loadScript,
      // As with a file, a byte order mark and a `#!` line are not part of the code.
      args: [program.source.replace(/^\uFEFF?(#[^\r\n]*)?/, ""), this.link.isTest],
      read: (keys) => (exports = (keys as Text[]).map((key) => this.redact(toDisplayText(key)))),
    });
    if (error === undefined) this.#loaded = { program, sandbox, registry, callIfFound };
    else sandbox.dispose();
    const registrations = this.#loaded?.registry.describe();
    this.link.report({ type: "loaded", registrations, exports: exports.sort() });
  }

  async #deliver(event: EventTable, trigger: string): Promise<void> {
    // Read afresh each time: a handler may cost the script its state, and the script then reloads.
    for (let i = 0; this.#loaded && i < this.#loaded.registry.listeners.length; i++) {
      const { subscription, pattern, handler } = this.#loaded.registry.listeners[i]!;
      if (!matches(subscription, event)) continue;
      const call = new Call(this, trigger);
      const subject = patternSubject(event);
      if (pattern === undefined) await this.#handle(call, { callee: handler, args: [event] });
      else if (subject !== undefined) {
        await this.#handle(call, {
          callee: this.#loaded.callIfFound,
          args: [subject, pattern, handler, event],
          read: (found) => (call.wasFilteredOut = !found),
        });
      }
    }
  }

  async #fire(index: number, trigger: string): Promise<void> {
    const timer = this.#loaded?.registry.timers[index];
    if (!timer) return;
    const call = new Call(this, trigger === "timer" && "cron" in timer.schedule ? "cron" : trigger);
    await this.#handle(call, { callee: timer.handler, args: [] });
  }

  async #command(command: CommandTable, trigger: string): Promise<Reply> {
    const callee = this.#loaded?.registry.commands.get(command.name)?.handler;
    if (!callee) return {};
    const call = new Call(this, trigger);
    const responses = (call.responses = []);
    call.log(`${`/${command.name} ${command.text}`.trimEnd()} by @${command.username}`);
    const error = await this.#handle(call, { callee, args: [command] });
    return { responses, error };
  }

  async #webhook(request: WebhookRequest, trigger: string): Promise<Reply> {
    const callee = this.#loaded?.registry.webhook;
    if (!callee) return {};
    const call = new Call(this, trigger);
    call.log(`${request.method} ${request.path || "/"}`);
    const json = request.body === "" ? undefined : tryDecodeJson(request.body, this.integerBits);
    let response: Reply["response"];
    const read = (returned: Value): void => {
      try {
        response = toWebhookResponse(returned, this.redact);
      } catch (error) {
        throw new Error(`webhook response: ${messageOf(error)}`);
      }
    };
    const error = await this.#handle(call, { callee, args: [{ ...request, json }], read });
    return { response, error };
  }

  async #handle(call: Call, invocation: Invocation): Promise<string | undefined> {
    const { sandbox, program } = this.#loaded!;
    const error = await this.#invoke(sandbox, call, invocation);
    if (sandbox.lost) await this.#load(program);
    return error;
  }

  /** Makes the call, reports it and gives its error. */
  async #invoke(
    sandbox: Sandbox<Call>,
    call: Call,
    { callee, args, read }: Invocation,
  ): Promise<string | undefined> {
    const startedAt = Date.now();
    const start = performance.now();
    const result = await sandbox.callWith({ context: call, discardValues: !read }, callee, ...args);
    let error = describe(result);
    try {
      if (error === undefined) read?.(result.values[0]);
    } catch (refusal) {
      error = messageOf(refusal);
    }
    error &&= this.redact(error, limits.logLineChars).split(/\r?\n/, 1)[0];
    const { instructions } = result.usage;
    this.#report(call, { error, startedAt, ms: performance.now() - start, instructions });
    return error;
  }

  #report(
    { trigger, lines, wasFilteredOut }: Call,
    end: { error: string | undefined; startedAt: number; ms?: number; instructions?: number },
  ): void {
    const { error = null, startedAt, ms = 0, instructions = 0 } = end;
    const isSilent = error === null && lines.length === 0 && !alwaysLogged.includes(trigger);
    if (!this.link.isTest && (isSilent || wasFilteredOut)) return;
    const run = { trigger, startedAt, ms, lines, error, instructions, called: !wasFilteredOut };
    this.link.report({ type: "run", run });
  }
}

/** As `line N: message`, or inside a library as `NAME.lua:N: message`. */
function describe({ error, limit }: Result): string | undefined {
  if (error === undefined) return undefined;
  const message = (limit && stopMessages[limit]) ?? (bareMessage(error) || "(an empty error)");
  if (error.line === undefined) return message;
  return `${error.file === "script" ? "line " : `${error.file}:`}${error.line}: ${message}`;
}
