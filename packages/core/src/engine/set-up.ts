import { TidelockError } from "../errors.js";
import { defaultLimits, type Limits } from "../limits.js";
import { HostFailure, type Outcome, type Unit } from "./engine.js";

const noLimits = Object.fromEntries(Object.keys(defaultLimits).map((name) => [name, Infinity]));

const setUpUnit: Unit = {
  limits: noLimits as unknown as Limits,
  stopped: false,
  discardValues: true,
  profiler: undefined,
  wantedOutputBytes: 0,
  print() {},
  poll: () => false,
  halt() {},
  idleUntil: (woken) => woken,
  callHost: ({ name }) => new HostFailure(`a prelude cannot call ${name} while it loads`),
};

/** Runs an engine's set-up outside any budget. A failure in it is the embedder's mistake. */
export function setUp(run: (unit: Unit) => Outcome | Promise<Outcome>): void {
  // No host function runs here, so nothing waits.
  const { error } = run(setUpUnit) as Outcome;
  if (error) throw new TidelockError("INVALID_OPTION", `set-up failed: ${error.message}`);
}
