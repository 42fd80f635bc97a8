import { MAX_DEPTH, ValueError } from "./value-error.js";

/** Tracks the tables of one copy into a script: what is shared stays so, and cycles are refused. */
export class CopyIn<Table> {
  /** A table is null while its own contents are being copied. */
  readonly #tables = new Map<object, Table | null>();
  #depth: number;

  /** @param depth How many tables the copy is inside already. */
  constructor(depth = 0) {
    this.#depth = depth;
  }

  /** Gives the table already made for `source`. If there is none, make it and call `leave`. */
  enter(source: object): Table | undefined {
    const known = this.#tables.get(source);
    if (known === null) throw ValueError.cyclic();
    if (known !== undefined) return known;
    if (++this.#depth > MAX_DEPTH) throw ValueError.tooDeep();
    this.#tables.set(source, null);
    return undefined;
  }

  leave(source: object, table: Table): void {
    this.#depth--;
    this.#tables.set(source, table);
  }
}
