import { fork, type ChildProcess } from "node:child_process";
import type { Answer, Request } from "./protocol.js";

const KEPT_OUTPUT_LENGTH = 4_000;
const DRAIN_MS = 500;

/** The process hung or died. */
export class ProcessFailure extends Error {
  constructor(
    message: string,
    /** The last that it printed. */
    readonly output: string,
  ) {
    super(message);
  }
}

/** A child process with an engine in it, which is asked one thing at a time. */
export class EngineProcess {
  readonly #child: ChildProcess;
  /** Settles with how the process ended. */
  readonly #ended: Promise<string>;
  #output = "";

  constructor(engineUrl: string) {
    // The runner's own flags, such as a test runner's conditions, are not meant for the engine.
    this.#child = fork(new URL("child.js", import.meta.url), [engineUrl], {
      execArgv: [],
      stdio: ["ignore", "pipe", "pipe", "ipc"],
    });
    for (const stream of [this.#child.stdout!, this.#child.stderr!]) {
      stream.setEncoding("utf8").on("data", (text: string) => {
        this.#output = (this.#output + text).slice(-KEPT_OUTPUT_LENGTH);
      });
      // A process that the engine started would hold the pipe open, and the run with it.
      this.#child.on("exit", () => setTimeout(() => stream.destroy(), DRAIN_MS).unref());
    }
    this.#ended = new Promise((resolve) => {
      this.#child.on("error", (error) => resolve(error.message));
      this.#child.on("close", (code, signal) => resolve(signal ?? `exit code ${code}`));
    });
  }

  /** Waits for the next message, after sending a request if there is one. */
  async ask<A extends Answer>(request: Request | undefined, timeoutMs: number): Promise<A> {
    let timer: NodeJS.Timeout | undefined;
    try {
      return await new Promise<A>((resolve, reject) => {
        const fail = (message: string): void =>
          reject(new ProcessFailure(message, this.#output.trim()));
        this.#child.once("message", resolve);
        void this.#ended.then((how) => fail(`the engine's process died (${how})`));
        timer = setTimeout(fail, timeoutMs, `the engine hung: no answer in ${timeoutMs} ms`);
        // A send fails only if the process is dead, which is reported with its cause above.
        if (request) this.#child.send(request, () => {});
      });
    } finally {
      clearTimeout(timer);
      this.#output = "";
    }
  }

  async stop(): Promise<void> {
    this.#child.kill("SIGKILL");
    await this.#ended;
  }
}
