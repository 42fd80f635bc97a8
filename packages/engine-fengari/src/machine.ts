import { FunctionTable, ValueError, type Reply } from "@tidelock/core/engine";
import type { ScriptFunction } from "@tidelock/core";
import { Census } from "./census.js";
import { LUA_OK, lua_newstate, stack_init, type Thread, type TValue } from "./vm/fengari.js";
import { Heap } from "./vm/heap.js";
import { Meter, metered } from "./vm/meter.js";
import { Random } from "./random.js";
import type { Table } from "./vm/table.js";
import { TABLE, THREAD } from "./vm/tags.js";

/** One Lua state, with all that the engine keeps beside it. */
export class Machine {
  readonly meter = new Meter(new Heap((exact) => this.#takeCensus(exact)));
  readonly main: Thread = metered(this.meter, lua_newstate);
  /** The main thread, then each coroutine that the one before it has resumed. */
  readonly threads: Thread[] = [this.main];
  readonly random = new Random();
  readonly functions = new FunctionTable();
  /** Tables on their way in from the host, which the script cannot reach yet. */
  readonly arriving: Table[] = [];
  /** What `#` calls for a string that is not ASCII. */
  wideLength: TValue | undefined;
  /** Where the compiler has got to, in case it is stopped. */
  compiledLine = 1;
  /** The host call for which the threads have yielded. */
  waiting: Promise<Reply> | undefined;
  /** Its answer, until they have been resumed. */
  reply: Reply;

  readonly #heldById = new Map<number, TValue>();
  readonly #heldIds = new Map<unknown, number>();
  #nextHeldId = 0;

  constructor() {
    this.main.l_G.machine = this;
  }

  /** Keeps a function alive for the host. */
  handleFor(callback: TValue): ScriptFunction {
    const id = this.#heldIds.get(callback.value) ?? this.#nextHeldId++;
    const handle = this.functions.handleFor(id);
    this.#heldIds.set(callback.value, id);
    this.#heldById.set(id, callback.copy());
    return handle;
  }

  heldFunction(id: number | undefined): TValue {
    const callback = id === undefined ? undefined : this.#heldById.get(id);
    if (callback === undefined) throw ValueError.foreignFunction();
    return callback;
  }

  dropReleasedFunctions(): void {
    for (const id of this.functions.takeReleased() ?? []) {
      this.#heldIds.delete(this.#heldById.get(id)?.value);
      this.#heldById.delete(id);
    }
  }

  /**
   * Abandons every active call, which leaves the coroutines among them dead. Upvalues are cells of
   * their own, so closures keep theirs.
   */
  unwind(): void {
    for (const thread of this.threads) {
      stack_init(thread);
      thread.status = LUA_OK;
      thread.errorJmp = null;
      thread.nny = 1;
      thread.nCcalls = thread.errfunc = thread.base_ci.bufferBytes = 0;
    }
    this.threads.length = 1;
    this.waiting = this.reply = undefined;
  }

  #takeCensus(exact: boolean): number {
    const { l_registry, mt } = this.main.l_G;
    const census = new Census(exact);
    for (const cell of [l_registry, this.wideLength, ...this.#heldById.values()]) {
      if (cell) census.addRoot(cell.type, cell.value);
    }
    for (const table of [...mt, ...this.arriving]) if (table) census.addRoot(TABLE, table);
    for (const thread of this.threads) census.addRoot(THREAD, thread);
    return census.total();
  }
}
