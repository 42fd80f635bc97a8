// The process in which an engine runs. Its one argument is the URL of the engine's module.
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Engine } from "@tidelock/core";
import { runCase } from "../run-case.js";
import { suiteLoaders } from "../suites/index.js";
import type { Answer, Request } from "./protocol.js";

const engineUrl = process.argv[2]!;
const peakBytes = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
const watchdog = new Worker(new URL("watchdog.js", import.meta.url), { workerData: peakBytes });
const watching = once(watchdog, "message");

function answer(message: Answer): void {
  process.send!(message);
}

function watchGrowth(): () => number {
  const startBytes = process.memoryUsage.rss();
  Atomics.store(peakBytes, 0, startBytes);
  return () => Math.max(Atomics.load(peakBytes, 0), process.memoryUsage.rss()) - startBytes;
}

async function loadEngine(): Promise<Engine> {
  const { default: makeEngine } = (await import(engineUrl)) as { default?: unknown };
  const engine = (typeof makeEngine === "function" && makeEngine()) as Partial<Engine> | undefined;
  if (typeof engine?.prepare !== "function") {
    throw new Error("its default export must be a function that returns an engine");
  }
  const { name, language, version, integerBits, features, enforces } = engine.manifest ?? {};
  const isComplete =
    [name, language, version].every((field) => typeof field === "string") &&
    typeof integerBits === "number" &&
    [features, enforces].every(Array.isArray);
  if (isComplete) return engine as Engine;
  throw new Error("its manifest needs name, language, version, integerBits, features and enforces");
}

try {
  const engine = await loadEngine();
  await watching;
  process.on("message", async ({ suite: name, id }: Request) => {
    const { suite } = await suiteLoaders[name]!();
    const testCase = suite.cases.find((candidate) => candidate.id === id)!;
    answer(await runCase(suite, testCase, { engine, engineUrl, watchGrowth }));
  });
  answer({ manifest: engine.manifest });
} catch (error) {
  answer({ problem: error instanceof Error ? error.message : String(error) });
}
process.on("disconnect", () => process.exit());
