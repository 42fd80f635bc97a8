import { runConformance } from "@tidelock/conformance";
import { heading, row, target } from "./harness.js";

const bounds = [
  { name: "wasmoon", lateMs: 50, growthMb: 64 },
  { name: "fengari", lateMs: 250, growthMb: 256 },
  { name: "quickjs", lateMs: 50, growthMb: 64 },
];

for (const { name, lateMs, growthMb } of bounds) {
  heading(`${name}: the runaway scripts, each in a process of its own, at 1 s and 16 MiB`);
  const engine = import.meta.resolve(`@tidelock/engine-${name}`);
  const { passed, failed, worst } = await runConformance(engine, { suites: ["runaway"] });
  const { overshootMs: late, growthBytes: growth } = worst;
  row("ended as they must", String(passed));
  target("did not", failed, "", { atMost: 0 });
  target(`latest end (${late?.id})`, late?.value ?? NaN, " ms", { atMost: lateMs });
  target(`most growth (${growth?.id})`, (growth?.value ?? NaN) / 1e6, " MB", { atMost: growthMb });
}
