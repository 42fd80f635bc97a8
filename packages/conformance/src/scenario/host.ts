import { hostFunction, multiple, printer, t } from "@tidelock/core";
import type { Api, HostCall, ModuleResolver, Runtime, Sandbox } from "@tidelock/core";
import type { ScriptFunction, Value } from "@tidelock/core";
import { dedent, type Setup } from "./scenario.js";

/** What the host functions of one case share with its driver. */
export class HostState {
  readonly noted: unknown[] = [];
  readonly kept = new Map<string, Value>();
  input: unknown;
  /** Behind the signal of the step that started last. */
  caller = new AbortController();
  runtime: Runtime | undefined;
  /** The sandbox of the step that started last. */
  sandbox: Sandbox | undefined;
}

/** `post` and `spend` count against this. */
export const defaultQuotas = { posts: 3 };

const milliseconds = [["ms", t.number]] as const;

/** The host functions that every scenario's scripts can call. */
export function hostApi(host: HostState): Api {
  const note = (...values: unknown[]): void => void host.noted.push(...values);
  return {
    note,
    input: () => host.input,
    same: (value: Value) => value,
    echo: (...values: Value[]) => multiple(...values),
    add: (a: number, b: number) => a + b,
    identical: (a: Value, b: Value) => a === b,
    keep: (name: string, value: Value) => void host.kept.set(name, value),
    abort: () => host.caller.abort(),
    fail: (message: string) => {
      throw new Error(message, { cause: "a secret of the host" });
    },
    throwInput: () => {
      throw host.input;
    },

    context(this: HostCall) {
      return this.context;
    },
    usage(this: HostCall) {
      return { ...this.usage };
    },
    limits(this: HostCall) {
      return { ...this.limits };
    },
    has(this: HostCall, capability: string) {
      return this.has(capability);
    },
    demand(this: HostCall, capability: string) {
      this.demand(capability);
      note("allowed");
    },
    spend(this: HostCall, amount: number) {
      this.spend("posts", amount);
    },
    say(this: HostCall, text: string) {
      this.print("info", text);
    },
    /** Notes "aborted" when the call's signal is. */
    watchSignal(this: HostCall) {
      this.signal.addEventListener("abort", () => note("aborted"));
    },

    /** Answers with a promise that has already settled. */
    soon: async (value: Value) => value,
    later: (value: Value, ms = 1) => sleep(ms).then(() => value),
    echoLater: (...values: Value[]) => sleep(1).then(() => multiple(...values)),
    inputLater: () => sleep(1).then(() => host.input),
    failLater: (message: string) => sleep(1).then(() => Promise.reject(new Error(message))),
    never: () => new Promise(() => {}),
    busy: (ms: number) => spin(ms),
    busyUntilStopped(this: HostCall) {
      for (;;) this.throwIfStopped();
    },
    paused: {
      sleep: hostFunction({ params: milliseconds, pausesClock: true }, (ms) => sleep(ms)),
      busy: hostFunction({ params: milliseconds, pausesClock: true }, (ms) => spin(ms)),
      never: hostFunction({ pausesClock: true }, () => new Promise<void>(() => {})),
    },

    async runInner(source: string) {
      const { status, limit, values } = await host.runtime!.run(source);
      return { status, limit, values };
    },
    callSoon: (callback: ScriptFunction) => void host.sandbox!.call(callback),
    release: (callback: ScriptFunction) => host.sandbox!.release(callback),
    disposeOwn: () => host.sandbox!.dispose(),

    secret: hostFunction({ capability: "secrets", returns: t.string }, () => {
      note("secret read");
      return "hunter2";
    }),
    post: hostFunction({ params: [["text", t.string]], quota: "posts" }, (text) => note(text)),
    log: { debug: printer("debug"), warn: printer("warn"), error: printer("error") },
  };
}

export function moduleResolver(
  host: HostState,
  modules: NonNullable<Setup["modules"]>,
  language: string,
): ModuleResolver {
  const find = (name: string): ReturnType<ModuleResolver> => {
    if (name === "never") return new Promise(() => {});
    if (name === "forbidden") throw new Error("this module is not for you");
    const source = Object.hasOwn(modules, name) ? dedent(modules[name]![language]) : undefined;
    return source === undefined ? undefined : { name: `lib/${name}`, source };
  };
  return (name) => {
    host.noted.push(`resolve ${name}`);
    const [, delayed] = /^later\/(.*)/.exec(name) ?? [];
    return delayed ? sleep(1).then(() => find(delayed)) : find(name);
  };
}

function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

function spin(ms: number): void {
  const end = performance.now() + ms;
  while (performance.now() < end);
}
