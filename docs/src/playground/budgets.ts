import type { RunReport } from "./protocol.js";

/** One limit as the playground offers and shows it. */
export interface Budget {
  readonly label: string;
  /** The `result.limit` of a run that it stops. */
  readonly stop?: string;
  readonly choices: readonly number[];
  readonly format: (amount: number) => string;
  /** Absent if no engine reports it. */
  readonly used?: (report: RunReport) => number;
}

const KiB = 1024;
const MiB = 1024 * KiB;

export function formatCount(count: number): string {
  return count.toLocaleString(
    "en",
    count < 1e9 ? {} : { notation: "compact", maximumFractionDigits: 2 },
  );
}

export function formatTime(ms: number): string {
  // Browsers round their clock to this.
  if (ms < 0.1) return "<0.1 ms";
  return ms < 1000 ? `${Number(ms.toPrecision(3))} ms` : `${Number((ms / 1000).toFixed(1))} s`;
}

function formatSize(bytes: number): string {
  return bytes < MiB ? `${Math.round(bytes / KiB)} KiB` : `${Number((bytes / MiB).toFixed(1))} MiB`;
}

export const budgets = {
  instructions: {
    label: "Instructions",
    stop: "instructions",
    choices: [1e3, 1e4, 1e5, 1e6, 1e7, 1e8, Infinity],
    format: formatCount,
    used: ({ usage }) => usage.instructions,
  },
  timeMs: {
    label: "Time",
    stop: "time",
    choices: [100, 1_000, 5_000, 15_000, Infinity],
    format: formatTime,
    used: ({ usage }) => usage.elapsedMs,
  },
  // Without a cap, a script could take the tab down with it.
  memoryBytes: {
    label: "Memory",
    stop: "memory",
    choices: [MiB, 4 * MiB, 16 * MiB, 64 * MiB],
    format: formatSize,
    used: ({ usage }) => usage.peakMemoryBytes,
  },
  stringBytes: {
    label: "Longest string",
    stop: "string",
    choices: [KiB, 64 * KiB, MiB, 16 * MiB],
    format: formatSize,
  },
  outputLines: {
    label: "Output lines",
    choices: [10, 100, 1_000],
    format: formatCount,
    used: ({ output }) => output.filter(({ truncated }) => !truncated).length,
  },
  changes: {
    label: "Plan changes",
    stop: "changes",
    choices: [10, 100, 1_000, 10_000],
    format: formatCount,
    used: ({ changes }) => changes,
  },
} as const satisfies Record<string, Budget>;

export type BudgetName = keyof typeof budgets;
export type Allowances = Record<BudgetName, number>;

export const defaultAllowances: Allowances = {
  instructions: 1e6,
  timeMs: 15_000,
  memoryBytes: 64 * MiB,
  stringBytes: 16 * MiB,
  outputLines: 1_000,
  changes: 10_000,
};
