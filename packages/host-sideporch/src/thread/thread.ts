import { MessageChannel, Worker, type MessagePort } from "node:worker_threads";
import { messageOf } from "../errors.js";
import type { SecretValues } from "../store/secrets.js";
import { Cell, type Answer, type Batch, type Job, type Report } from "./protocol.js";
import type { Services, ThreadMessage, ThreadSetup } from "./protocol.js";

export interface ThreadOptions extends Pick<ThreadSetup, "engineUrl" | "isTest"> {
  readonly services: Services;
  readonly onReport: (report: Report) => void;
  readonly onDeath?: () => void;
}

/** How far a batch got. Jobs past `started` were not touched. */
export interface Progress {
  readonly finished: number;
  /** More than `finished` only if the thread died in a job. */
  readonly started: number;
}

/** Calls leave only short-lived garbage, and each thread pays for its own young generation. */
const resourceLimits = { maxYoungGenerationSizeMb: 1, maxOldGenerationSizeMb: 1024 };

/** The host's end of an automation's thread. */
export class Thread {
  /** Why the thread ended, once it has. */
  death: string | undefined;

  readonly #worker: Worker;
  readonly #answers: MessagePort;
  readonly #cells = new Int32Array(new SharedArrayBuffer(4 * Object.keys(Cell).length));
  readonly #options: ThreadOptions;
  #secrets: SecretValues | undefined;
  #endBatch: ((progress: Progress) => void) | undefined;

  constructor(options: ThreadOptions) {
    const { engineUrl, isTest } = options;
    const { port1, port2: answers } = new MessageChannel();
    const workerData: ThreadSetup = { engineUrl, isTest, answers, cells: this.#cells };
    this.#options = options;
    this.#answers = port1;
    this.#worker = new Worker(new URL("./worker.js", import.meta.url), {
      workerData,
      transferList: [answers],
      resourceLimits,
      // The embedder's preloads would run once for each automation, and `--input-type` would fail.
      execArgv: [],
    });
    let cause = "it was ended";
    this.#worker.on("message", (message: ThreadMessage) => this.#receive(message));
    this.#worker.on("error", (error) => (cause = messageOf(error)));
    // Node delivers every message that the thread had posted before this.
    this.#worker.on("exit", () => {
      this.death = `the automation's thread died: ${cause}`;
      this.#answers.close();
      this.#finish();
      options.onDeath?.();
    });
  }

  /** Runs jobs from the start of the list: at least one, and more while that is quick. */
  run(jobs: readonly Job[], secrets: SecretValues): Promise<Progress> {
    this.#cells[Cell.started] = this.#cells[Cell.finished] = 0;
    const batch: Batch = { jobs, secrets: secrets === this.#secrets ? undefined : secrets };
    this.#secrets = secrets;
    return new Promise((resolve) => {
      this.#endBatch = resolve;
      if (this.death === undefined) this.#worker.postMessage(batch);
      else this.#finish();
    });
  }

  async terminate(): Promise<void> {
    await this.#worker.terminate();
  }

  #receive(message: ThreadMessage): void {
    if (message.type === "idle") this.#finish();
    else if (message.type === "question") void this.#answer(message.service, message.args);
    else this.#options.onReport(message);
  }

  #finish(): void {
    const started = Atomics.load(this.#cells, Cell.started);
    this.#endBatch?.({ started, finished: Atomics.load(this.#cells, Cell.finished) });
    this.#endBatch = undefined;
  }

  async #answer(name: keyof Services, args: unknown[]): Promise<void> {
    const service = this.#options.services[name] as (...args: unknown[]) => unknown;
    let answer: Answer;
    try {
      answer = { value: await service(...args) };
    } catch (error) {
      answer = { error: messageOf(error) };
    }
    this.#answers.postMessage(answer);
    Atomics.store(this.#cells, Cell.answered, 1);
    Atomics.notify(this.#cells, Cell.answered);
  }
}
