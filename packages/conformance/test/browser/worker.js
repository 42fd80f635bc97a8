import { runInPlace } from "@tidelock/conformance/browser";

const modules = {
  wasmoon: () => import("@tidelock/engine-wasmoon"),
  fengari: () => import("@tidelock/engine-fengari"),
  quickjs: () => import("@tidelock/engine-quickjs"),
};

async function run(engineName) {
  const engine = (await modules[engineName]()).default();
  const send = (message) => globalThis.postMessage(message);
  send(await runInPlace(engine, { onCase: send }));
}

globalThis.onmessage = ({ data }) => run(data).catch(globalThis.reportError);
