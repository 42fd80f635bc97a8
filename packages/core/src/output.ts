import type { Limits } from "./limits.js";
import type { OutputLevel, OutputLine } from "./result.js";
import { fromBytes, toBytes, toDisplayText, type Text } from "./text.js";

const marker: OutputLine = Object.freeze({
  level: "warn",
  text: "[output truncated]",
  truncated: true,
});

/** One unit's output, within its line and byte limits. */
export class Output {
  readonly lines: OutputLine[] = [];
  readonly #listener: ((line: OutputLine) => void) | undefined;
  #linesLeft: number;
  #bytesLeft: number;
  #closed = false;

  constructor(limits: Limits, listener: ((line: OutputLine) => void) | undefined) {
    this.#linesLeft = limits.outputLines;
    this.#bytesLeft = limits.outputBytes;
    this.#listener = listener;
  }

  /**
   * How much of the next line matters. Engines copy no more than this out of the VM, which is one
   * byte more than fits so that `write` sees the overflow.
   */
  get wantedBytes(): number {
    return this.#closed || this.#linesLeft === 0 ? 0 : this.#bytesLeft + 1;
  }

  write(level: OutputLevel, text: Text): void {
    if (this.#closed) return;
    const bytes = toBytes(text.length > this.wantedBytes ? text.slice(0, this.wantedBytes) : text);
    if (this.#linesLeft > 0 && bytes.length <= this.#bytesLeft) {
      this.#linesLeft--;
      this.#bytesLeft -= bytes.length;
      this.#add(toLine(level, bytes));
      return;
    }
    this.#closed = true;
    const start = cutBetweenCharacters(bytes, this.#bytesLeft);
    if (start.length > 0) this.#add(toLine(level, start));
    this.#add(marker);
  }

  close(): void {
    this.#closed = true;
  }

  #add(line: OutputLine): void {
    this.lines.push(line);
    this.#listener?.(line);
  }
}

function toLine(level: OutputLevel, bytes: Uint8Array): OutputLine {
  const text = fromBytes(bytes);
  return typeof text === "string"
    ? { level, text }
    : { level, text: toDisplayText(text), bytes: text };
}

function cutBetweenCharacters(bytes: Uint8Array, maxLength: number): Uint8Array {
  let end = Math.min(maxLength, bytes.length);
  while (end > 0 && ((bytes[end] ?? 0) & 0xc0) === 0x80) end--;
  return bytes.subarray(0, end);
}
