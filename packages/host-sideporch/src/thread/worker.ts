// The entry point of an automation's thread. What it imports is paid for once per automation.
import { parentPort, receiveMessageOnPort, workerData } from "node:worker_threads";
import type { Engine } from "@tidelock/core";
import type { HostLink } from "../script/call.js";
import { ScriptRunner } from "../script/runner.js";
import { Cell, type Answer, type Batch, type ThreadMessage, type ThreadSetup } from "./protocol.js";

/** After this long the rest of a batch goes back, so that timers and saves get their turn. */
const BATCH_MS = 20;

const { engineUrl, isTest, answers, cells } = workerData as ThreadSetup;
const port = parentPort!;

function send(message: ThreadMessage): void {
  port.postMessage(message);
}

const link: HostLink = {
  isTest,
  report: send,
  ask(service, ...args) {
    Atomics.store(cells, Cell.answered, 0);
    send({ type: "question", service, args });
    // The previous answer's wake-up can arrive late.
    while (Atomics.load(cells, Cell.answered) === 0) Atomics.wait(cells, Cell.answered, 0);
    const answer = receiveMessageOnPort(answers)!.message as Answer;
    if ("error" in answer) throw new Error(answer.error);
    return answer.value as never;
  },
};

const { default: makeEngine } = (await import(engineUrl)) as {
  default: () => Engine | Promise<Engine>;
};
const runner = await ScriptRunner.create(await makeEngine(), link);

async function work({ jobs, secrets }: Batch): Promise<void> {
  if (secrets) runner.setSecrets(secrets);
  const endAt = performance.now() + BATCH_MS;
  for (const [index, job] of jobs.entries()) {
    Atomics.store(cells, Cell.started, index + 1);
    const reply = await runner.run(job);
    if (reply) send({ type: "reply", job: index, reply });
    Atomics.store(cells, Cell.finished, index + 1);
    if (!runner.isLoaded || performance.now() > endAt) break;
  }
  send({ type: "idle" });
}

port.on("message", (batch: Batch) => {
  // Anything thrown here is a fault of ours or the engine's, and the host starts a new thread.
  work(batch).catch((error: unknown) => {
    process.nextTick(() => {
      throw error;
    });
  });
});
