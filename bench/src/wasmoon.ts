import { compute, firstRun } from "./wasmoon/compute.js";
import { callbacks, freshRuns, hostCalls, records } from "./wasmoon/crossings.js";
import { flatMemory, idleSandboxes } from "./wasmoon/memory.js";

const parts = {
  idleSandboxes,
  firstRun,
  compute,
  freshRuns,
  hostCalls,
  records,
  callbacks,
  flatMemory,
};
const asked = process.argv.slice(2);
for (const [name, part] of Object.entries(parts)) {
  if (asked.length === 0 || asked.includes(name)) await part();
}
