import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createHost, MemoryChat, webhookPath } from "@tidelock/host-sideporch";
import type { Host, RunEntry, Script } from "@tidelock/host-sideporch";

export const ada = { kind: "person", name: "Ada", username: "ada" } as const;

/** A live host with a chat, for one case. `id` is the case's own automation. */
export class Porch {
  readonly folder = mkdtempSync(join(tmpdir(), "tidelock-sideporch-"));
  readonly chat = new MemoryChat({ channels: ["general", "side"] });
  host!: Host;
  id!: number;
  readonly #cleanUps: (() => unknown)[] = [];

  constructor(private readonly engine: string) {}

  get script(): Script {
    return this.host.store.scripts.get(this.id);
  }

  /** Newest first. */
  get runs(): RunEntry[] {
    return this.host.store.scripts.runs(this.id);
  }

  /** The texts that automations have posted. */
  get posts(): string[] {
    return this.chat.messages.filter((it) => it.author.kind === "automation").map((it) => it.text);
  }

  /** Starts a host on a folder of that name, in place of the one that is running. */
  async open(name: string): Promise<void> {
    await this.host?.close();
    const directory = join(this.folder, name);
    this.host = await createHost({ engine: this.engine, directory, chat: this.chat, env: {} });
  }

  async add(source: string): Promise<number> {
    return (await this.host.store.scripts.create({ name: "Case", source })).id;
  }

  save(source: string): Promise<Script> {
    return this.host.store.scripts.update(this.id, { source });
  }

  /** Posts in #general, waits for all that follows, and gives the entry that it left, if any. */
  async say(text: string): Promise<RunEntry | undefined> {
    const [before] = this.runs;
    this.chat.say(ada, "general", text);
    await this.host.idle();
    const [newest] = this.runs;
    return JSON.stringify(newest) === JSON.stringify(before) ? undefined : newest;
  }

  callWebhook(): Promise<Response> {
    return this.host.webhook(new Request(`http://localhost${webhookPath(this.script)}`));
  }

  /** Starts a server on loopback and gives its URL. */
  async serve(listener: RequestListener): Promise<string> {
    const server = createServer(listener).listen(0, "127.0.0.1");
    this.#cleanUps.push(() => server.close().closeAllConnections());
    await once(server, "listening");
    return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  }

  allowPrivateNetworks(): Promise<void> {
    return this.host.store.configure({ allowPrivateNetworks: true });
  }

  async close(): Promise<void> {
    for (const cleanUp of this.#cleanUps) cleanUp();
    await this.host?.close();
    rmSync(this.folder, { recursive: true, force: true });
  }
}

const SPEED_UP = 50;
const LONG_MS = 5_000;

/**
 * Runs `work` with this thread's long timeouts sped up, so that a wait of 30 seconds fits in a case.
 * Also gives the length in seconds of each that ran out.
 */
export async function withFastTimeouts<T>(
  work: () => Promise<T>,
): Promise<{ result: T; ranOut: number[] }> {
  const real = globalThis.setTimeout;
  const ranOut: number[] = [];
  const fast = (callback: (...args: unknown[]) => void, ms = 0, ...args: unknown[]): unknown => {
    if (ms < LONG_MS) return real(callback, ms, ...args);
    return real(() => (ranOut.push(Math.ceil(ms / 1000)), callback(...args)), ms / SPEED_UP);
  };
  globalThis.setTimeout = fast as typeof setTimeout;
  try {
    return { result: await work(), ranOut };
  } finally {
    globalThis.setTimeout = real;
  }
}
