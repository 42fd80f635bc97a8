import { clearLine, createInterface, cursorTo, type Interface } from "node:readline";
import { inspect } from "node:util";
import type { Outcome, TildeHost } from "@tidelock/host-tilde";
import { isMisuse, setExitCode, UsageError } from "../../shared/exit.js";
import { stderr, stdout, type Style } from "../../shared/terminal.js";

const help = `emit EVENT [JSON]       publish an event, such as: emit saved {"file": "a.txt"}
run COMMAND [ARG...]    run a command; an argument is JSON or a bare word
key KEY                 press a key, such as: key ctrl+r
list                    show the commands and keys
reload                  load the folder again
quit`;

/** Reads instructions for a host from a terminal or a pipe, a line each. */
export class Prompt {
  /** Set while a person may be typing, whose line the log must not run into. */
  #editor: Interface | undefined;

  print(text: string, style?: Style): void {
    if (this.#editor) {
      cursorTo(process.stdout, 0);
      clearLine(process.stdout, 0);
    }
    stdout.line(text, style);
    this.#editor?.prompt(true);
  }

  async serve(host: TildeHost): Promise<void> {
    const isInteractive = process.stdin.isTTY === true && stdout.isTerminal;
    const output = isInteractive ? process.stdout : undefined;
    const lines = createInterface({ input: process.stdin, output, prompt: "tilde> " });
    if (isInteractive) this.#editor = lines.once("close", () => (this.#editor = undefined));
    if (isInteractive) this.print('Type "help" for what you can do here.', "dim");
    for await (const line of lines) {
      if (/^\s*(quit|exit)\s*$/.test(line)) return void process.stdin.destroy();
      try {
        await this.#obey(host, line);
      } catch (error) {
        if (!isMisuse(error)) throw error;
        stderr.line(`error: ${error.message}`, "red");
        if (!isInteractive) setExitCode("misuse");
      }
      this.#editor?.prompt(true);
    }
    if (!isInteractive) await host.idle();
  }

  async #obey(host: TildeHost, line: string): Promise<void> {
    const [, verb = "", name = "", rest = ""] = /^(\S*)\s*(\S*)\s*(.*)$/s.exec(line.trim())!;
    if (["emit", "run", "key"].includes(verb) && name === "") {
      throw new UsageError(`${verb} needs a name; type "help"`);
    }
    switch (verb) {
      case "":
        return;
      case "emit":
        return host.emit(name, parseJson(rest || "{}"));
      case "run":
        return this.#show(await host.runCommand(name, ...parseWords(rest)), `command "${name}"`);
      case "key":
        return this.#show(await host.pressKey(name), `binding for "${name}"`);
      case "list":
        for (const { name, description = "" } of host.commands) {
          this.print(`run ${name.padEnd(19)} ${description}`.trimEnd());
        }
        return host.keys.forEach((key) => this.print(`key ${key}`));
      case "reload":
        return host.reload();
      case "help":
        return this.print(help);
      default:
        throw new UsageError(`"${verb}" is not something to do here; type "help"`);
    }
  }

  /** A failure is in the log already. */
  #show(outcome: Outcome, subject: string): void {
    if (outcome.status === "unknown") throw new UsageError(`there is no ${subject}; type "list"`);
    if (outcome.status !== "ok" || outcome.values.length === 0) return;
    const shown = outcome.values.map((value) => (value === undefined ? "nil" : inspect(value)));
    this.print(`= ${shown.join(", ")}`, "cyan");
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new UsageError(`${text} is not JSON: ${(error as Error).message}`);
  }
}

/** An object or array runs to the end of the line. */
function parseWords(text: string): unknown[] {
  const isJson = /^(?:["[{]|true$|false$|-?(?:0|[1-9]\d{0,14})(?:\.\d+)?$)/;
  const words = text.match(/[[{].*|"(?:\\.|[^"\\])*"|\S+/g) ?? [];
  return words.map((word) => (isJson.test(word) ? parseJson(word) : word));
}
