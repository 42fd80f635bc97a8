// A thread of the engine's process, which goes on when the engine's own thread is stuck.
import { writeSync } from "node:fs";
import { parentPort, workerData } from "node:worker_threads";

const MAX_BYTES = 2 ** 30;
const INTERVAL_MS = 4;

const peakBytes = workerData as Int32Array;
const runnerId = process.ppid;

function endProcess(): void {
  process.kill(process.pid, "SIGKILL");
}

parentPort!.postMessage("watching");
setInterval(() => {
  // Without this, a hung engine would spin on after its runner has been killed.
  if (process.ppid !== runnerId) endProcess();
  const known = Atomics.load(peakBytes, 0);
  const bytes = process.memoryUsage.rss();
  if (bytes > MAX_BYTES) {
    writeSync(2, "\nThe process grew past 1 GiB, so the kit ended it.\n");
    endProcess();
  }
  // The engine's thread may have reset the peak meanwhile.
  if (bytes > known) Atomics.compareExchange(peakBytes, 0, known, bytes);
}, INTERVAL_MS);
