import type { OutputLevel, StopReason } from "@tidelock/core";

/** The kinds of unit. Each run of one has a budget of its own. */
export const unitKinds = ["file", "handler", "command", "key", "job", "timer", "callback"] as const;

/** The payload of the `script_error` event. */
export interface ScriptErrorEvent {
  /** Lua's own text, or the reason for a stop. */
  readonly message: string;
  readonly unit: (typeof unitKinds)[number];
  /** The name of the file, event, command or key. */
  readonly name?: string;
  readonly file?: string;
  readonly line?: number;
  /** The limit that stopped the unit, if one did. */
  readonly limit?: StopReason;
  readonly traceback?: string;
}

export interface LogEntry {
  readonly level: OutputLevel;
  /** `"script"` for `print` and `log`. */
  readonly origin: "script" | "host";
  readonly text: string;
  /** Set if the entry reports a `script_error`; `text` is then its message. */
  readonly error?: ScriptErrorEvent;
}

/** An entry as a terminal should show it: `Lua: hello` for `print("hello")`. */
export function formatLogEntry({ level, origin, text, error }: LogEntry): string {
  const label = level === "info" ? "" : `[${level}] `;
  const line = error ? describeFailure(error, text) : origin === "script" ? `Lua: ${text}` : text;
  // A script must not steer the terminal, nor write what looks like another entry.
  return (label + line).replace(/\r?\n|(?!\t)\p{Cc}/gu, (char) =>
    char.endsWith("\n") ? "\n  " : `\\x${char.charCodeAt(0).toString(16).padStart(2, "0")}`,
  );
}

function describeFailure({ unit, name, file, line }: ScriptErrorEvent, text: string): string {
  const subject = unit === "file" ? name : name === undefined ? unit : `${unit} ${name}`;
  const place = `${file}:${line}`;
  const isPlaced = line === undefined || text.includes(place);
  return `script_error in ${subject}${isPlaced ? "" : ` (${place})`}: ${text}`;
}

/** The most that the log takes at once. It recovers a tenth of this each second. */
const BURST = { entries: 10_000, characters: 10 * 2 ** 20 };
const REFILL_MS = 10_000;
const MAX_ENTRY_LENGTH = 2 ** 20;

/** Passes entries on at a bounded rate. Core bounds one unit; this bounds many in a row. */
export class Log {
  readonly #listener: (entry: LogEntry) => void;
  // Kept apart, so that a flood of output cannot hide an error.
  readonly #allowances = { script: new Allowance(), host: new Allowance() };

  constructor(listener: (entry: LogEntry) => void) {
    this.#listener = listener;
  }

  write(entry: LogEntry): void {
    const text = entry.text.slice(0, MAX_ENTRY_LENGTH);
    const allowance = this.#allowances[entry.origin];
    const wasDropping = allowance.dropping;
    if (allowance.take(text.length)) {
      this.#listener(text === entry.text ? entry : { ...entry, text: `${text}…` });
    } else if (!wasDropping) {
      const what = entry.origin === "script" ? "their output" : "errors";
      const notice = `scripts log too fast; ${what} will be dropped for a second`;
      this.#listener({ level: "warn", origin: "host", text: notice });
    }
  }

  warn(text: string): void {
    this.write({ level: "warn", origin: "host", text });
  }
}

class Allowance {
  dropping = false;
  /** As a share of the burst. */
  #left = 1;
  #readAt = performance.now();

  take(length: number): boolean {
    const now = performance.now();
    this.#left = Math.min(1, this.#left + (now - this.#readAt) / REFILL_MS);
    this.#readAt = now;
    const cost = Math.max(1 / BURST.entries, length / BURST.characters);
    // Resuming at the first free place would turn every other entry into a notice.
    this.dropping = this.#left < (this.dropping ? Math.max(cost, 1_000 / REFILL_MS) : cost);
    if (!this.dropping) this.#left -= cost;
    return !this.dropping;
  }
}
