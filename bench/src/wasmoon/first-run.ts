// Times the first run of a new process: `first-run.js tidelock|stock WORKLOAD`.
import { timeMs, valuesOf } from "../harness.js";
import { workloads } from "../lua-workloads.js";

const [contender, name] = process.argv.slice(2);
const source = workloads().get(name!) ?? "return 1";

const ms = await timeMs(async () => {
  if (contender === "stock") {
    const { stockWasmoon } = await import("../peers/stock-wasmoon.js");
    await (await stockWasmoon()).doString(source);
  } else {
    const { tidelock } = await import("./runtime.js");
    valuesOf(await (await tidelock()).run(source));
  }
});
console.log(ms);
