import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { hostFunction, t, type Engine } from "@tidelock/core";
import { createTildeHost, formatLogEntry, parseConfig } from "@tidelock/host-tilde";
import type { LogEntry, ScriptErrorEvent, TildeHost } from "@tidelock/host-tilde";
import type { Subject } from "../../case.js";
import { containing, verify } from "../../verify.js";
import type { Files, Step, TildeCase } from "./case.js";

const PATIENCE_MS = 10_000;

const program = {
  events: { message: t.record({ subject: t.string }) },
  commands: { archive: hostFunction({ returns: t.string }, () => "archived") },
  modules: {
    mail: {
      echo: hostFunction({ params: [["text", t.string]], returns: t.string }, (text) =>
        sleep(5, text),
      ),
    },
  },
};

export async function runCase(testCase: TildeCase, subject: Subject): Promise<void> {
  const root = fs.mkdtempSync(join(tmpdir(), "tidelock-tilde-"));
  try {
    const folder = join(root, "scripts");
    fs.mkdirSync(folder);
    write(folder, testCase.files, testCase.modes);
    for (const [path, target] of Object.entries(testCase.links ?? {})) {
      fs.symlinkSync(target, join(folder, path));
    }
    await play(testCase, subject.engine, folder);
    for (const [path, expected] of Object.entries(testCase.leaves ?? {})) {
      const file = join(folder, path);
      verify(path, fs.existsSync(file) ? fs.readFileSync(file, "utf8") : undefined, expected);
    }
    if (testCase.listing) verify("the folder", fs.readdirSync(folder).sort(), testCase.listing);
  } finally {
    fs.rmSync(root, { recursive: true });
  }
}

async function play(testCase: TildeCase, engine: Engine, folder: string): Promise<void> {
  const entries: LogEntry[] = [];
  const errors: ScriptErrorEvent[] = [];
  const log = (): string[] => entries.filter(({ error }) => !error).map(formatLogEntry);
  let started = false;
  const host = await createTildeHost({
    ...program,
    ...testCase.options,
    engine: {
      manifest: engine.manifest,
      prepare: (environment) => ((started = true), engine.prepare(environment)),
    },
    folder: join(folder, testCase.folder ?? ""),
    config: parseConfig(testCase.config ?? ""),
    watch: false,
    onLog: (entry) => entries.push(entry),
    onScriptError: (error) => errors.push(error),
  });
  try {
    await host.idle();
    for (const step of testCase.steps ?? []) {
      await take(step, host, folder, log);
      await host.idle();
    }
  } finally {
    await host.close();
  }
  verify("the script errors", errors, testCase.errors ?? []);
  verify("the log", log(), testCase.log);
  const logged = entries.filter(({ error }) => error).map(({ text }) => ({ message: text }));
  verify("the errors, against those logged", errors, logged);
  verify("whether the engine started", started, testCase.startsEngine ?? true);
}

async function take(
  step: Step,
  host: TildeHost<typeof program.events>,
  folder: string,
  log: () => string[],
): Promise<unknown> {
  if (step === "reload") return host.reload();
  if ("emit" in step) return host.emit(step.emit, { subject: step.subject });
  if ("command" in step) return host.runCommand(step.command);
  if ("key" in step) return host.pressKey(step.key);
  if ("write" in step) return write(folder, step.write);
  const deadline = Date.now() + PATIENCE_MS;
  while (!log().includes(step.untilLogged) && Date.now() < deadline) await sleep(2);
  return verify("the log", log(), containing(step.untilLogged));
}

function write(folder: string, files: Files, modes: TildeCase["modes"] = {}): void {
  for (const [path, text] of Object.entries(files)) {
    const file = join(folder, path);
    fs.mkdirSync(dirname(file), { recursive: true });
    fs.writeFileSync(file, text);
    fs.chmodSync(file, modes[path] ?? 0o644);
  }
}
