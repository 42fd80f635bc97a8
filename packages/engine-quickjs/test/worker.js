import { parentPort, workerData } from "node:worker_threads";
import { createRuntime } from "@tidelock/core";
import quickjs from "@tidelock/engine-quickjs";

const sandbox = (await createRuntime({ engine: quickjs() })).open();
const endings = {};
for (const [name, source] of Object.entries(workerData)) {
  const { error, stateLost } = await sandbox.run(source);
  endings[name] = stateLost ? "lost" : error?.message;
  if (stateLost) break;
}
parentPort.postMessage(endings);
