import { ScriptFunction } from "../values.js";
import { ValueError } from "./value-error.js";

/** Handles cost the host far more than their functions cost the script, so they have a cap. */
export const MAX_FUNCTION_HANDLES = 100_000;

/**
 * The script functions that the host holds, by an id of the engine's choosing that stays the same
 * for one function. The engine keeps each alive until its id comes out of `takeReleased`.
 */
export class FunctionTable {
  // Most states hand out no function, so none of this is made until one does.
  #tables: Tables | undefined;
  #released: Set<number> | undefined;

  /** Throws a `ValueError` if the host holds too many. */
  handleFor(id: number): ScriptFunction {
    const { handles, ids, collected } = (this.#tables ??= this.#createTables());
    const known = handles.get(id)?.deref();
    if (known !== undefined) return known;
    if (handles.size >= MAX_FUNCTION_HANDLES) {
      throw new ValueError(`the host cannot hold more than ${MAX_FUNCTION_HANDLES} functions`);
    }
    const handle = new ScriptFunction();
    handles.set(id, new WeakRef(handle));
    ids.set(handle, id);
    collected.register(handle, id);
    this.#released?.delete(id);
    return handle;
  }

  /** Gives `undefined` for anything but a live handle of this state. */
  idOf(handle: unknown): number | undefined {
    return this.#tables?.ids.get(handle as ScriptFunction);
  }

  release(handle: ScriptFunction): void {
    const id = this.idOf(handle);
    if (id === undefined) return;
    this.#tables?.ids.delete(handle);
    this.#forget(id);
  }

  /** The ids that the host has let go of since the last call. Take them as a unit starts. */
  takeReleased(): ReadonlySet<number> | undefined {
    const released = this.#released;
    this.#released = undefined;
    return released;
  }

  #forget(id: number): void {
    if (this.#tables?.handles.delete(id)) (this.#released ??= new Set()).add(id);
  }

  #createTables(): Tables {
    const handles: Tables["handles"] = new Map();
    const collected = new FinalizationRegistry<number>((id) => {
      // The function may have crossed again since, under a new handle.
      if (handles.get(id)?.deref() === undefined) this.#forget(id);
    });
    return { handles, ids: new WeakMap(), collected };
  }
}

interface Tables {
  readonly handles: Map<number, WeakRef<ScriptFunction>>;
  readonly ids: WeakMap<ScriptFunction, number>;
  readonly collected: FinalizationRegistry<number>;
}
