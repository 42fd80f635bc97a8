import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Worker } from "node:worker_threads";
import { createHost, MemoryChat } from "@tidelock/host-sideporch";
import Sqlite from "libsql";
import { heading, row, target } from "../harness.js";

const bot = { kind: "bot", name: "Feed" } as const;

/** What became of the events that one automation accepted. */
class Ledger {
  readonly accepted = new Set<string>();
  readonly answered = new Set<string>();
  repeated = 0;
  /** Calls that were recorded as failed because their thread died. */
  killed = 0;

  get lost(): number {
    return Math.max(
      0,
      [...this.accepted].filter((it) => !this.answered.has(it)).length - this.killed,
    );
  }
}

async function listen(listener: RequestListener): Promise<{ server: Server; url: string }> {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  return { server, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` };
}

/** Sends events for a while, under every kind of fault at once, and accounts for each. */
export async function soak(engine: string, seconds: number): Promise<void> {
  const slow = await listen((_, response) => setTimeout(() => response.end(), 50));
  const dead = await listen((request) => Math.random() < 0.5 && request.socket.destroy());
  const sometimes = (url: string): string =>
    `if message.text % 25 == 0 then pcall(sideporch.http.get, "${url}", { timeout = 0.1 }) end`;
  const chores = [
    "",
    `sideporch.set("count", (sideporch.get("count") or 0) + 1)`,
    "for _ = 1, 200000 do end",
    sometimes(slow.url),
    sometimes(dead.url),
  ];

  const threads = new Set<Worker>();
  const onWorker = (worker: Worker): unknown =>
    threads.add(worker.on("exit", () => threads.delete(worker)));
  process.on("worker", onWorker);
  const ledgers = new Map<number, Ledger>();
  const otherErrors: string[] = [];
  const chat = new MemoryChat({
    onEvent(event) {
      if (event.type !== "message" || event.message.author.kind !== "automation") return;
      const ledger = ledgers.get(event.message.author.id)!;
      if (ledger.answered.has(event.message.text)) ledger.repeated++;
      ledger.answered.add(event.message.text);
    },
  });
  const directory = mkdtempSync(join(tmpdir(), "tidelock-soak-"));
  const host = await createHost({
    engine,
    directory,
    chat,
    onRun({ trigger, error }, { id }) {
      if (error === null) return;
      if (!error.includes("thread died")) otherErrors.push(error);
      else if (trigger === "message") ledgers.get(id)!.killed++;
    },
  });
  const { scripts } = host.store;
  await host.store.configure({ allowPrivateNetworks: true });
  for (const chore of [...chores, ...chores]) {
    const source = `sideporch.on_message(function(message)
      ${chore} sideporch.post("general", message.text) end)`;
    ledgers.set((await scripts.create({ name: "Soak", source })).id, new Ledger());
  }

  const startedAt = performance.now();
  /** Keeps its pace however long the work takes, and gives the number of turns. */
  const repeat = async (gapMs: number, work: (turn: number) => unknown): Promise<number> => {
    const turns: unknown[] = [];
    for (let dueMs = 0; dueMs < seconds * 1000; dueMs += gapMs) {
      const waitMs = startedAt + dueMs - performance.now();
      if (waitMs > 0) await sleep(waitMs);
      turns.push(work(turns.length));
    }
    return (await Promise.all(turns)).length;
  };
  const intruder = new Sqlite(join(directory, "automations.db"));
  const [, kills, saves, locks] = await Promise.all([
    repeat(4, (turn) => {
      const message = { id: -turn, channel: chat.channels[0]!, author: bot, text: String(turn) };
      const { accepted } = host.dispatch({ type: "message", message });
      for (const id of accepted) ledgers.get(id)!.accepted.add(message.text);
    }),
    repeat(200, () => [...threads][Math.floor(Math.random() * threads.size)]?.terminate()),
    repeat(100, (turn) => {
      const { id, source } = scripts.get(1 + (turn % ledgers.size));
      return scripts.update(id, { source: `${source} -- ${turn}` });
    }),
    repeat(2_000, async () => {
      if (intruder.inTransaction) return;
      intruder.exec("BEGIN EXCLUSIVE");
      await sleep(700);
      intruder.exec("ROLLBACK");
    }),
  ]);
  await host.idle();

  // A call that was killed may have counted and not yet posted.
  const miscounted = [...ledgers].filter(([id, { answered, killed }]) => {
    const count = scripts.data(id).get("count");
    const surplus = Number(count) - answered.size;
    return count !== undefined && (surplus < 0 || surplus > killed);
  });
  await host.close();
  intruder.close();
  process.off("worker", onWorker);
  for (const { server } of [slow, dead]) server.close().closeAllConnections();
  rmSync(directory, { recursive: true });

  const total = (count: (ledger: Ledger) => number): number =>
    [...ledgers.values()].reduce((sum, ledger) => sum + count(ledger), 0);
  heading(`Soak: ${ledgers.size} automations for ${seconds} s, with a slow and a dead HTTP server`);
  row("faults", `${kills} killed threads, ${saves} saves, ${locks} locks on the database`);
  row("events accepted", String(total((it) => it.accepted.size)));
  row("in flight on a killed thread, and recorded", String(total((it) => it.killed)));
  target(
    "lost",
    total((it) => it.lost),
    "",
    { atMost: 0 },
  );
  target(
    "repeated",
    total((it) => it.repeated),
    "",
    { atMost: 0 },
  );
  target("saved counters that are off", miscounted.length, "", { atMost: 0 });
  target("other errors", otherErrors.length, "", { atMost: 0 });
  for (const error of new Set(otherErrors)) row("", error);
}
