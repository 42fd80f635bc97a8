import { spawnSync } from "node:child_process";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";

const areas = "runaway wasmoon fengari quickjs garden sideporch tilde cli browser".split(" ");

const asked = process.argv.slice(2);
const unknown = asked.find((area) => !areas.includes(area));
if (unknown !== undefined) {
  console.error(`there is no benchmark "${unknown}"; choose from ${areas.join(", ")}`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}`);
// Each area has a process of its own, so that none warms or litters another's.
for (const area of asked.length > 0 ? asked : areas) {
  const script = fileURLToPath(new URL(`${area}.js`, import.meta.url));
  const { status } = spawnSync(process.execPath, ["--expose-gc", script], { stdio: "inherit" });
  if (status !== 0) process.exitCode = 1;
}
