import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createHost, webhookPath, type Host, type Store } from "@tidelock/host-sideporch";
import { InvalidArgumentError, type Command } from "commander";
import { engineUrl, type EngineName } from "../../shared/engines.js";
import { interrupted } from "../../shared/exit.js";
import { stderr, stdout } from "../../shared/terminal.js";
import { action, collectPair, dataOption, luaEngineOption, printLog } from "./common.js";
import { withStore, type DataOptions, type Pairs } from "./common.js";
import { ServedFiles } from "./served-files.js";
import { TerminalChat } from "./terminal-chat.js";

interface Options extends Partial<DataOptions> {
  readonly engine: EngineName;
  readonly library?: Pairs;
  readonly channel?: string[];
  readonly port: number;
  readonly allowPrivateNetworks?: boolean;
  readonly chat: boolean;
}

export function defineServe(command: Command): void {
  command
    .command("serve")
    .description("run automations, with webhooks on loopback and a chat in the terminal")
    .argument(
      "[files...]",
      "Lua or .sideporch.json files to save and switch on, again as they change",
    )
    .addOption(dataOption())
    .option("--library <name=file>", "a library to save too; may be repeated", collectPair)
    .option("--channel <names>", "public channels besides general, separated by commas", (names) =>
      names.split(/[\s,]+/).filter(Boolean),
    )
    .option("--port <n>", "the port for webhooks; 0 picks a free one", parsePort, 8417)
    .option("--allow-private-networks", "save the setting that lets requests reach those")
    .option("--no-chat", "leave standard input alone, and run until interrupted")
    .addOption(luaEngineOption())
    .addHelpText("after", "\nWithout --data, nothing is kept. The end of the input ends the chat.")
    .action(action(serve));
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) < 2 ** 16) return Number(text);
  throw new InvalidArgumentError("Use a number up to 65535.");
}

async function serve(paths: string[], options: Options): Promise<void> {
  const directory = options.data ?? mkdtempSync(join(tmpdir(), "tidelock-sideporch-"));
  try {
    await serveIn(directory, new ServedFiles(paths, options.library ?? []), options);
  } finally {
    if (options.data === undefined) rmSync(directory, { recursive: true });
  }
}

async function serveIn(directory: string, files: ServedFiles, options: Options): Promise<void> {
  const { getRequestListener } = await import("@hono/node-server");
  const stop = Promise.race([interrupted(), new Promise<void>((end) => (stdout.onClose = end))]);
  const terminal = new TerminalChat(options.channel ?? []);
  const server = createServer().listen(options.port, "127.0.0.1");
  let host: Host | undefined;
  try {
    await once(server, "listening");
    // Before the host starts, so that each script loads once, and with all that it requires.
    const prepare = async (store: Store): Promise<void> => {
      if (options.allowPrivateNetworks) await store.configure({ allowPrivateNetworks: true });
      await files.saveAll(store);
    };
    await withStore({ data: directory }, prepare, { mustExist: false });
    host = await createHost({
      engine: engineUrl(options.engine),
      directory,
      chat: terminal.chat,
      onRun(entry, { name }) {
        stdout.line(`[${name}] ${entry.trigger}`, "dim");
        printLog(entry);
      },
    });
    server.on("request", getRequestListener(host.webhook, { overrideGlobalObjects: false }));
    announce(host, (server.address() as AddressInfo).port);
    files.watch(host.store);
    await Promise.race(options.chat ? [stop, terminal.run(host)] : [stop]);
  } finally {
    terminal.close();
    files.unwatch();
    server.close();
    await host?.close();
    server.closeAllConnections();
  }
}

function announce(host: Host, port: number): void {
  for (const { name, readable } of host.store.secrets.list()) {
    if (readable) continue;
    stderr.line(`The secret ${name} cannot be read: its key is not in secret.key.`, "yellow");
  }
  const origin = `http://127.0.0.1:${port}`;
  for (const script of host.store.scripts.list()) {
    if (script.kind === "library") continue;
    const { state, webhook } = host.status(script.id);
    stdout.line(`${script.name}: ${state}${webhook ? `, at ${origin}${webhookPath(script)}` : ""}`);
  }
  stdout.line(`Listening on ${origin}.`, "green");
}
