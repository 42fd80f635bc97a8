import type { Case } from "../../case.js";
import type { Porch } from "./porch.js";

/** An automation, which is running in a live host by the time `check` is called. */
export interface SideporchCase extends Case {
  readonly lua: string;
  check(porch: Porch): Promise<void> | void;
}

/** A script that runs `body` for each message, which it sees as `message`. */
export function onMessage(body: string): string {
  return `sideporch.on_message(function(message) ${body} end)`;
}
