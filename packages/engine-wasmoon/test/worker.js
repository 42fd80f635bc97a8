import { parentPort } from "node:worker_threads";
import { createRuntime } from "@tidelock/core";
import { wasmoon } from "@tidelock/engine-wasmoon";

const runtime = await createRuntime({ engine: wasmoon() });
parentPort.postMessage((await runtime.run("return _VERSION")).values);
