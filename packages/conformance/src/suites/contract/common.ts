import type { Needs } from "../../case.js";
import type { Script } from "../../scenario/scenario.js";

export const KiB = 2 ** 10;
export const MiB = 2 ** 20;

export const lua54: Needs = { version: { lua: "5.4" } };
export const collector: Needs = { features: ["collector"] };
export const wideIntegers: Needs = { integerBits: 64 };

export const endlessLoop: Script = { lua: "while true do end", javascript: "while (true);" };

/** A limit that only the clock can reach. */
export const shortTime = { instructions: Infinity, timeMs: 100 };

/** An empty JavaScript loop. One turn is nine instructions. */
export function turns(count: number): string {
  return `for (let i = 0; i < ${count}; i++);`;
}
