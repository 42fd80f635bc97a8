import { Multiple, type OutputLevel } from "@tidelock/core";
import { argumentCount, HostFailure, ValueError } from "@tidelock/core/engine";
import type { Binding, Reply, Unit } from "@tidelock/core/engine";
import { atScriptLine, cannotCross, cannotWait, joinLine } from "@tidelock/core/lua";
import type { Writer } from "./copy-in.js";
import type { Reader } from "./copy-out.js";
import { framesOf } from "./frames.js";
import { HostAnswer, Slot } from "./layout.js";
import { breaksVm, type Machine } from "./machine.js";
import { bytesOf, lengthOf } from "./strings.js";

/** A printer's upvalue is an index into this. `print` has 0. */
export const outputLevels: readonly OutputLevel[] = ["info", "debug", "warn", "error"];

const PARTS_BETWEEN_POLLS = 4096;

/** The host's side of the native functions. Each method gives a result count or a `HostAnswer`. */
export class HostCalls {
  readonly #machine: Machine;
  readonly #reader: Reader;
  readonly #writer: Writer;
  #waiting: { binding: Binding; reply: Promise<Reply> | Reply } | undefined;

  constructor(machine: Machine, reader: Reader, writer: Writer) {
    this.#machine = machine;
    this.#reader = reader;
    this.#writer = writer;
  }

  call(L: number, binding: Binding, canWait: boolean, unit: Unit): number {
    const first = this.#machine.firstArgument(L);
    try {
      const count = argumentCount(binding, (this.#machine.top(L) - first) / Slot.size);
      const reply = unit.callHost(binding, this.#reader.read(L, first, count, unit));
      if (typeof reply !== "object" || !(reply instanceof Promise))
        return this.#give(L, reply, unit);
      if (!canWait) return this.#raise(L, cannotWait(binding), unit);
      this.#waiting = { binding, reply };
      return HostAnswer.wait;
    } catch (error) {
      return this.#refuse(L, binding, error, unit);
    }
  }

  /** Settles when the call that the script waits for has an answer. */
  async answered(unit: Unit): Promise<void> {
    const waiting = this.#waiting!;
    waiting.reply = await unit.idleUntil(waiting.reply as Promise<Reply>);
  }

  answer(L: number, unit: Unit): number {
    const { binding, reply } = this.#waiting!;
    this.#waiting = undefined;
    try {
      return this.#give(L, reply, unit);
    } catch (error) {
      return this.#refuse(L, binding, error, unit);
    }
  }

  /** The arguments are all strings by now. */
  print(L: number, level: number, unit: Unit): number {
    const machine = this.#machine;
    const parts: Uint8Array[] = [];
    // No more is looked at than the output can take.
    let room = unit.wantedOutputBytes;
    for (
      let slot = machine.firstArgument(L);
      slot < machine.top(L) && room >= 0;
      slot += Slot.size
    ) {
      const string = machine.word(slot);
      const length = lengthOf(machine, string);
      parts.push(bytesOf(machine, string, length));
      room -= length + 1;
      if (parts.length % PARTS_BETWEEN_POLLS === 0 && unit.poll()) return HostAnswer.stop;
    }
    unit.print(outputLevels[level]!, joinLine(parts, unit));
    return unit.stopped ? HostAnswer.stop : 0;
  }

  #give(L: number, reply: Reply, unit: Unit): number {
    if (unit.stopped) return HostAnswer.stop;
    if (typeof reply === "object") {
      if (reply instanceof HostFailure) return this.#raise(L, reply.message, unit);
      if (reply instanceof Multiple) {
        this.#writer.writeAll(L, reply.values);
        return reply.values.length;
      }
    }
    this.#writer.write(L, reply);
    return 1;
  }

  /** A value could not cross, or a getter of the host's threw while it was being copied. */
  #refuse(L: number, binding: Binding, error: unknown, unit: Unit): number {
    if (breaksVm(error)) throw error;
    return this.#raise(L, cannotCross(binding, error), unit);
  }

  #raise(L: number, message: string, unit: Unit): number {
    if (unit.stopped) return HostAnswer.stop;
    this.#machine.setTop(L, this.#machine.firstArgument(L));
    try {
      this.#writer.write(L, atScriptLine(message, framesOf(this.#machine, L, false)));
      return HostAnswer.error;
    } catch (error) {
      if (error instanceof ValueError) return HostAnswer.stop;
      throw error;
    }
  }
}
