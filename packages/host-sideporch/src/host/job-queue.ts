import { limits } from "../limits.js";
import type { Reply, Trigger } from "../thread/protocol.js";

export interface QueuedJob {
  readonly job: Trigger;
  /** Gets the script's reply, or `undefined` if the job was dropped without running. */
  readonly onReply?: (reply: Reply | undefined) => void;
}

const BATCH_JOBS = 64;
const BATCH_BYTES = 256 * 1024;

function sizeOf({ job }: QueuedJob): number {
  switch (job.kind) {
    case "event":
      return (job.event.message ?? job.event).text?.length ?? 0;
    case "command":
      return 2 * job.command.text.length;
    case "webhook": {
      const { body, path, query, headers } = job.request;
      return body.length + JSON.stringify([path, query, headers]).length;
    }
    case "timer":
      return 0;
  }
}

/** An automation's waiting jobs. Each stays here until it is known to have run. */
export class JobQueue {
  readonly #jobs: QueuedJob[] = [];
  readonly #sizes: number[] = [];
  #bytes = 0;

  get length(): number {
    return this.#jobs.length;
  }

  /** Gives false if there is no room. */
  offer(queued: QueuedJob): boolean {
    const size = sizeOf(queued);
    if (this.length >= limits.queuedJobs || this.#bytes + size > limits.queuedBytes) return false;
    this.#jobs.push(queued);
    this.#sizes.push(size);
    this.#bytes += size;
    return true;
  }

  /** The first jobs, no more than `most`, and few enough to be cheap to send again. */
  batch(most: number): QueuedJob[] {
    const limit = Math.min(most, this.length, BATCH_JOBS);
    let count = 0;
    for (let bytes = 0; count < limit && bytes < BATCH_BYTES;) bytes += this.#sizes[count++]!;
    return this.#jobs.slice(0, count);
  }

  take(count: number): QueuedJob[] {
    for (const size of this.#sizes.splice(0, count)) this.#bytes -= size;
    return this.#jobs.splice(0, count);
  }
}
