import { fromBase64 } from "#base64";
import { now } from "../clock.js";
import { TidelockError } from "../errors.js";

/**
 * Gives a function that compiles, once, a WebAssembly binary that is shipped as base64 in a module.
 * A module needs no file, no request and no bundler setting, so it loads wherever the code does.
 */
export function compileEmbedded(base64: string): () => WebAssembly.Module {
  let compiled: WebAssembly.Module | undefined;
  return () => (compiled ??= new WebAssembly.Module(fromBase64(base64)));
}

/** Each instance reserves gigabytes of addresses, so a process holds only some thousands. */
export function instantiate<Exports>(
  module: WebAssembly.Module,
  imports: WebAssembly.Imports,
): Exports {
  try {
    return new WebAssembly.Instance(module, imports).exports as Exports;
  } catch (cause) {
    if (!(cause instanceof RangeError)) throw cause;
    const message = "the process has no address space left for another sandbox; dispose of some";
    throw new TidelockError("TOO_MANY_SANDBOXES", message, { cause });
  }
}

const GRACE_MS = 25;
const GRACE_POLLS = 20;

/**
 * The time that a stopped VM gets to reach a place where it can unwind, before its instance is
 * abandoned. It must have been busy too, so that a process that was only descheduled loses nothing.
 */
export class Grace {
  readonly #endsAt = now() + GRACE_MS;
  #polls = 0;

  /** Call it at each poll after the stop. */
  isOver(): boolean {
    return ++this.#polls >= GRACE_POLLS && now() >= this.#endsAt;
  }
}
