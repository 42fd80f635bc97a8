import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createHost, MemoryChat, openStore, type Message } from "@tidelock/host-sideporch";
import { duration, heading, row, target, timeMs } from "./harness.js";
import { soak } from "./sideporch/soak.js";

const AUTOMATIONS = 100;
const MB = 2 ** 20;
const ada = { kind: "person", name: "Ada", username: "ada" } as const;
const rooms = Array.from({ length: AUTOMATIONS }, (_, i) => `room-${i}`);

/** Each automation answers in a room of its own, and all of them listen in two shared ones. */
const sourceFor = (room: string): string => `
  local function answer(message)
    local word = message.text:match("^ping (%w+)")
    if word then sideporch.reply(message, "pong " .. word) end
  end
  sideporch.on("message", { channel = "${room}" }, answer)
  sideporch.on("message", { channel = "all" }, answer)
  sideporch.on("message", { channel = "counted" }, function()
    sideporch.set("count", (sideporch.get("count") or 0) + 1)
  end)`;

/** Tells when each answer reaches the chat. */
class TimedChat extends MemoryChat {
  answers = 0;
  onAnswer: ((text: string) => void) | undefined;

  override post(message: Omit<Message, "id">): number {
    if (message.author.kind === "automation") {
      this.answers++;
      this.onAnswer?.(message.text);
    }
    return super.post(message);
  }
}

const directory = mkdtempSync(join(tmpdir(), "tidelock-bench-"));
const store = openStore(directory);
for (const room of rooms) await store.scripts.create({ name: room, source: sourceFor(room) });
await store.close();

const chat = new TimedChat({ channels: [...rooms, "all", "counted", "quiet"] });
const engine = import.meta.resolve("@tidelock/engine-wasmoon");
const memoryBefore = process.memoryUsage.rss();
const memoryEach = (): number => (process.memoryUsage.rss() - memoryBefore) / AUTOMATIONS / MB;
const startedAt = performance.now();
const host = await createHost({ engine, directory, chat });
// On a busy machine, loading can outlast the wait in createHost.
await host.idle();

/** Events a second, sent in bursts that each run to their last action. */
async function throughput(
  events: number,
  burst: number,
  room: (i: number) => string,
): Promise<number> {
  const ms = await timeMs(async () => {
    for (let i = 1; i <= events; i++) {
      chat.say(ada, room(i), `ping ${i}`);
      if (i % burst === 0) await host.idle();
    }
  });
  return (events / ms) * 1000;
}

async function bestOf(
  rounds: number,
  answers: number,
  measure: () => Promise<number>,
): Promise<number> {
  let best = 0;
  for (let round = 0; round < rounds; round++) {
    const before = chat.answers;
    best = Math.max(best, await measure());
    if (chat.answers - before !== answers) throw new Error("an event was lost or repeated");
  }
  return best;
}

/** Milliseconds from event to action, for events that go round the rooms at a steady pace. */
async function latencies(events: number, gapMs: number): Promise<{ p50: number; p99: number }> {
  const sentAt: number[] = [];
  const taken: number[] = [];
  chat.onAnswer = (text) => taken.push(performance.now() - sentAt[Number(text.slice(5))]!);
  for (let i = 0; i < events; i++) {
    sentAt.push(performance.now());
    chat.say(ada, ownRoom(i), `ping ${i}`);
    await sleep(gapMs);
  }
  while (taken.length < events) await sleep(1);
  chat.onAnswer = undefined;
  taken.sort((a, b) => a - b);
  return { p50: taken[Math.floor(events * 0.5)]!, p99: taken[Math.floor(events * 0.99)]! };
}

const ownRoom = (i: number): string => rooms[i % AUTOMATIONS]!;
const perSecond = (rate: number): string => `${Math.round(rate).toLocaleString("en")} a second`;

try {
  heading(`Sideporch host with ${AUTOMATIONS} automations, on wasmoon`);
  row("start-up", duration(performance.now() - startedAt));
  target("memory per automation, just started", memoryEach(), " MB", { atMost: 12 });

  heading("From event to action");
  const idle = await latencies(2_000, 2);
  target("idle host, 50th percentile", idle.p50, " ms", { atMost: 1 });
  row("idle host, 99th percentile", duration(idle.p99));
  const source = `sideporch.on_message(function() while true do end end)`;
  const spinner = await host.store.scripts.create({ name: "spinner", source });
  const disturbed = await latencies(2_000, 2);
  await host.store.scripts.delete(spinner.id);
  row("one spins on every event, 50th percentile", duration(disturbed.p50));
  target("one spins on every event, 99th percentile", disturbed.p99, " ms", { atMost: 20 });

  heading("Throughput, with a reply and a run entry for each call");
  const cpuBefore = process.cpuUsage();
  const single = await bestOf(3, 20_000, () => throughput(20_000, 2_000, ownRoom));
  target("events that reach one handler each", single, " a second", { atLeast: 10_000 });
  const { user, system } = process.cpuUsage(cpuBefore);
  row("processor time for each, warm-up included", duration((user + system) / 1000 / 60_000));
  const shared = await bestOf(3, 20_000, () => throughput(200, 20, () => "all"));
  row("events that reach all 100", perSecond(shared));
  target("handler calls for those", shared * AUTOMATIONS, " a second", { atLeast: 10_000 });
  const counted = await bestOf(3, 0, () => throughput(100, 20, () => "counted"));
  row("handler calls that get and set instead", perSecond(counted * AUTOMATIONS));
  gc?.();
  target("memory per automation, straight after", memoryEach(), " MB", { atMost: 12 });
  // Each thread optimises the same JavaScript for itself, over its first few thousand calls.
  const warm = await bestOf(10, 20_000, () => throughput(20_000, 2_000, ownRoom));
  row("events that reach one handler, once warm", perSecond(warm));

  heading("An event that no handler matches");
  const message = chat.say(ada, "quiet", "hello");
  const unmatchedMs = async (): Promise<number> => {
    const dispatchAll = (): void => {
      for (let i = 0; i < 100_000; i++) host.dispatch({ type: "message", message });
    };
    const rounds = [
      await timeMs(dispatchAll),
      await timeMs(dispatchAll),
      await timeMs(dispatchAll),
    ];
    return Math.min(...rounds) / 100_000;
  };
  row(`with ${AUTOMATIONS} automations`, duration(await unmatchedMs()));
  const [first, ...others] = host.store.scripts.list();
  await Promise.all(others.map(({ id }) => host.store.scripts.delete(id)));
  row("with 1 automation", duration(await unmatchedMs()));

  heading("An admin's work");
  const save = (): unknown => host.store.scripts.update(first!.id, { source: sourceFor("room-0") });
  row("a save, until the new script runs", duration(await timeMs(save)));
  row("a test run", duration(await timeMs(() => host.test({ source: sourceFor("general") }))));
} finally {
  await host.close();
  rmSync(directory, { recursive: true });
}

await soak(engine, Number(process.env.SOAK_SECONDS ?? 15));
