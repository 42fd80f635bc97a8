import { fstatSync, writeFileSync } from "node:fs";
import type { OutputLine } from "@tidelock/core";
import { exitCodes } from "./exit.js";

const styles = { dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 };
export type Style = keyof typeof styles;

/** Control characters but tab and newline, and the marks that reorder text. */
// eslint-disable-next-line no-control-regex
const harmful = /[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;

/** `text` with every character that a terminal would act on spelt out, as JSON spells it. */
export function harmless(text: string): string {
  return text.replace(harmful, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** A pipe takes this much whole, without waiting for its reader. */
const PIPE_BYTES = 4096;

/** One of the process's output streams. Once its reader has gone, further output is dropped. */
class Output {
  /** Called when writing fails, as it does once `head` has read enough. */
  onClose: (() => void) | undefined;
  readonly #name: "stdout" | "stderr";
  readonly #descriptor: number;
  #isTerminal: boolean | undefined;
  #opened: NodeJS.WriteStream | undefined;
  #bytesWritten = 0;
  #closed = false;

  constructor(name: "stdout" | "stderr") {
    this.#name = name;
    this.#descriptor = name === "stdout" ? 1 : 2;
  }

  get isTerminal(): boolean {
    this.#isTerminal ??= fstatSync(this.#descriptor).isCharacterDevice() && !!this.#stream.isTTY;
    return this.#isTerminal;
  }

  /** Writes a line, made harmless, in a style if the terminal shows colours. */
  line(text: string, style?: Style): void {
    const safe = harmless(text);
    const styled = style !== undefined && this.isTerminal && this.#stream.hasColors();
    this.#write(styled ? `\x1b[${styles[style]}m${safe}\x1b[0m\n` : `${safe}\n`);
  }

  /** Writes a document, such as definitions: exactly to a file or pipe, harmless to a terminal. */
  text(text: string): void {
    this.#write(this.isTerminal ? harmless(text) : text);
  }

  /** Writes a script's line: byte for byte to a file or pipe, harmless to a terminal. */
  scriptLine({ level, text, bytes }: OutputLine): void {
    if (this.isTerminal) this.line(text, levelStyles[level]);
    else this.#write(bytes ? Buffer.concat([bytes, Buffer.from("\n")]) : `${text}\n`);
  }

  get #stream(): NodeJS.WriteStream {
    return (this.#opened ??= process[this.#name].on("error", (error) => this.#close(error)));
  }

  #write(data: string | Uint8Array): void {
    // Under `2>&1`, an error must not overtake the output that is still queued.
    if (this === stderr && stdout.#opened?.writableLength && shareDestination()) {
      return stdout.#write(data);
    }
    if (this.#closed || this.#writeDirectly(data)) return;
    this.#stream.write(data);
    // The error event would have to wait until the running script ends.
    if (this.#stream.errored) this.#close(this.#stream.errored);
  }

  /**
   * Node takes milliseconds to build a stream, so a short output goes without one. A long one needs
   * its queue, or a slow reader would use up the script's time.
   */
  #writeDirectly(data: string | Uint8Array): boolean {
    if (this.#opened || (this.#bytesWritten += Buffer.byteLength(data)) > PIPE_BYTES) return false;
    try {
      writeFileSync(this.#descriptor, data);
      return true;
    } catch {
      // The stream either waits the trouble out or reports it.
      return false;
    }
  }

  #close(error: NodeJS.ErrnoException): void {
    if (this.#closed) return;
    this.#closed = true;
    if (this === stderr) return;
    const readerLeft = error.code === "EPIPE" || error.code === "ECONNRESET";
    if (!readerLeft) stderr.line(`error: cannot write the output: ${error.message}`, "red");
    process.exitCode = readerLeft ? exitCodes.outputClosed : exitCodes.misuse;
    this.onClose?.();
  }
}

function shareDestination(): boolean {
  const [out, err] = [fstatSync(1), fstatSync(2)];
  return out.ino !== 0 && out.ino === err.ino && out.dev === err.dev;
}

const levelStyles = { debug: "dim", info: undefined, warn: "yellow", error: "red" } as const;

export const stdout = new Output("stdout");
export const stderr = new Output("stderr");
