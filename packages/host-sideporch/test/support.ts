import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createHost, MemoryChat, testScript, webhookPath } from "@tidelock/host-sideporch";
import type { HostOptions, TestOptions } from "@tidelock/host-sideporch";
import { expect, onTestFinished } from "vitest";

export const engine = new URL("../../engine-wasmoon/dist/index.js", import.meta.url);
export const ada = { kind: "person", name: "Ada", username: "Ada" } as const;

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "sideporch-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function tryOut(source: string, options: Partial<TestOptions> = {}) {
  return testScript({ engine, source, ...options });
}

/** The lines that a script prints. It has `try(f, ...)`, which prints the error that f raises. */
export async function printed(source: string, options: Partial<TestOptions> = {}) {
  const helper = `local function try(...) print((tostring(select(2, pcall(...))):gsub("^script:%d+: ", ""))) end `;
  const report = await tryOut(helper + source, options);
  expect(report.error).toBeNull();
  return report.log;
}

/** A live host that is closed when the test ends. */
export async function startHost(options: Partial<HostOptions> & { chat?: MemoryChat } = {}) {
  const { directory = scratchFolder(), chat = new MemoryChat({ channels: ["general", "side"] }) } =
    options;
  const host = await createHost({ engine, env: {}, ...options, directory, chat });
  onTestFinished(() => host.close());
  const { scripts } = host.store;
  return {
    host,
    chat,
    directory,
    scripts,
    add: async (source: string, name = "Test") => (await scripts.create({ name, source })).id,
    async say(text: string, channel = "general") {
      const message = chat.say(ada, channel, text);
      await host.idle();
      return message;
    },
    posts: () => chat.messages.filter((it) => it.author.kind === "automation").map((it) => it.text),
    /** Each run's error or else its output, oldest first. */
    log: (id: number) =>
      scripts
        .runs(id)
        .map((run) => run.error ?? run.output)
        .reverse(),
    hook: (id: number, path = "", init?: RequestInit) =>
      host.webhook(new Request(`http://localhost${webhookPath(scripts.get(id))}${path}`, init)),
  };
}

export async function loopbackServer(listener: RequestListener) {
  const server = createServer(listener);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const { port } = server.address() as AddressInfo;
  return { port, url: `http://127.0.0.1:${port}` };
}

/** A server that holds every request until it is opened, so that a test can keep a script busy. */
export async function gate() {
  let arrive!: () => void, open!: () => void;
  const reached = new Promise<void>((resolve) => (arrive = resolve));
  const opened = new Promise<void>((resolve) => (open = resolve));
  const { url } = await loopbackServer((_, response) => {
    arrive();
    void opened.then(() => response.end());
  });
  return { wait: `sideporch.http.get("${url}", { timeout = 30 })`, reached, open };
}
