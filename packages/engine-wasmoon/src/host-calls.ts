import { Multiple, type OutputLevel } from "@tidelock/core";
import { HostFailure, MAX_ARGUMENTS, toFailure, ValueError } from "@tidelock/core/engine";
import type { Binding, Reply, Unit } from "@tidelock/core/engine";
import { atScriptLine, cannotWait } from "@tidelock/core/lua";
import type { Writer } from "./copy-in.js";
import type { Reader } from "./copy-out.js";
import { framesOf } from "./frames.js";
import { HostAnswer, Slot } from "./layout.js";
import type { Machine } from "./machine.js";
import { bytesOf, lengthOf } from "./strings.js";

/** A printer's upvalue is an index into this. `print` has 0. */
export const outputLevels: readonly OutputLevel[] = ["info", "debug", "warn", "error"];

const TAB = 0x09;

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
    const count = Math.min((this.#machine.top(L) - first) / Slot.size, binding.arity);
    try {
      if (count > MAX_ARGUMENTS) throw ValueError.tooManyArguments();
      const reply = unit.callHost(binding, this.#reader.read(L, first, count, unit));
      if (typeof reply !== "object" || !(reply instanceof Promise))
        return this.#give(L, reply, unit);
      if (!canWait) return this.#raise(L, cannotWait(binding.name), unit);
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
    const [first, top] = [machine.firstArgument(L), machine.top(L)];
    let length = Math.max((top - first) / Slot.size - 1, 0);
    for (let slot = first; slot < top; slot += Slot.size)
      length += lengthOf(machine, machine.word(slot));

    const line = new Uint8Array(Math.min(length, unit.wantedOutputBytes, unit.limits.memoryBytes));
    for (let slot = first, end = 0; end < line.length; slot += Slot.size) {
      if (slot > first) line[end++] = TAB;
      const string = machine.word(slot);
      const part = bytesOf(machine, string, Math.min(lengthOf(machine, string), line.length - end));
      line.set(part, end);
      end += part.length;
    }
    unit.print(outputLevels[level]!, line);
    return unit.stopped ? HostAnswer.stop : 0;
  }

  #give(L: number, reply: Reply, unit: Unit): number {
    if (unit.stopped) return HostAnswer.stop;
    if (reply === undefined) return 0;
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
    if (error instanceof WebAssembly.RuntimeError) throw error;
    return this.#raise(L, `${binding.name}: ${toFailure(error).message}`, unit);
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
