import type { Command } from "commander";

export interface LazyCommand {
  /** Its line in `tidelock --help`. */
  readonly summary: string;
  /** `define` gives the command its arguments, options and action, or its subcommands. */
  readonly load: () => Promise<{ define(command: Command): void }>;
}

/** Only the command that is asked for is loaded. */
export const commands: Readonly<Record<string, LazyCommand>> = {
  run: { summary: "run a script under limits", load: () => import("./run.js") },
  check: {
    summary: "find syntax errors without running anything",
    load: () => import("./check.js"),
  },
  garden: { summary: "run automations on a garden plan", load: () => import("./garden.js") },
  sideporch: {
    summary: "test and run Sideporch automations",
    load: () => import("./sideporch/index.js"),
  },
  tilde: { summary: "run a Tilde scripts folder", load: () => import("./tilde/index.js") },
};
