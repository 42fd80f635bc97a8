import { duration, heading, repeat, row, target, timeMs, valuesOf } from "../harness.js";
import { tidelock } from "./runtime.js";

const MILLION = 1_000_000;

function residentBytes(): number {
  gc!();
  return process.memoryUsage.rss();
}

export async function idleSandboxes(): Promise<void> {
  heading("wasmoon: 5,000 sandboxes open at once");
  const count = 5_000;
  const runtime = await tidelock();
  const before = residentBytes();
  const sandboxes = [];
  const startedAt = performance.now();
  for (let i = 0; i < count; i++) {
    sandboxes.push(runtime.open());
    valuesOf(await sandboxes[i]!.run(`id = ${i}`));
  }
  row("open and run a first script", duration((performance.now() - startedAt) / count));
  target("resident memory each", (residentBytes() - before) / count / 1000, " KB", { atMost: 200 });
  for (const sandbox of sandboxes) sandbox.dispose();
  residentBytes();
}

export async function flatMemory(): Promise<void> {
  heading("wasmoon: growth of the process over a million units, after 100,000 to warm up");
  const runtime = await tidelock({ echo: (value: unknown) => value });
  const sandbox = runtime.open();
  const [handler] = valuesOf(
    await sandbox.run("return function(e) return echo({ e.text .. e.id }) end"),
  );
  let id = 0;
  const works = {
    "fresh runs": async () => valuesOf(await runtime.run("return echo({ 'a' .. 1 })")),
    "calls into one sandbox": async () =>
      valuesOf(await sandbox.call(handler, { id: id++, text: "a" })),
  };
  for (const [label, work] of Object.entries(works)) {
    await repeat(MILLION / 10, work)();
    const before = residentBytes();
    const ms = await timeMs(repeat(MILLION, work));
    const growth = (residentBytes() - before) / 1e6;
    target(`${label}, ${duration(ms / MILLION)} each`, growth, " MB", { atMost: 8 });
  }
}
