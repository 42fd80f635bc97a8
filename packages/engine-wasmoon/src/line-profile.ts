import type { Unit } from "@tidelock/core/engine";
import { fileOf, isScriptFrame } from "@tidelock/core/lua";
import { frameAt, framesOf } from "./frames.js";
import { CallInfo, Closure, LuaState, Opcode, Proto } from "./layout.js";
import type { Machine } from "./machine.js";

interface Known {
  /** With `instruction`, tells this code from other code that came to lie at its address. */
  readonly source: number;
  readonly instruction: number;
  readonly total: { instructions: number };
}

/** Charges each instruction to its line. The VM is refuelled one instruction at a time for this. */
export class LineProfile {
  readonly #machine: Machine;
  readonly #profiler: NonNullable<Unit["profiler"]>;
  readonly #byAddress = new Map<number, Known>();

  constructor(machine: Machine, profiler: NonNullable<Unit["profiler"]>) {
    this.#machine = machine;
    this.#profiler = profiler;
  }

  chargeNext(L: number): void {
    const machine = this.#machine;
    const callInfo = machine.word(L + LuaState.callInfo);
    const savedPc = (callInfo + CallInfo.savedPc) >> 2;
    // That instruction is free, so the fuel goes to the one after it.
    if (
      (machine.word(machine.words[savedPc]! - Opcode.bytes) & Opcode.mask) ===
      Opcode.varargPrep
    ) {
      machine.words[savedPc]! += Opcode.bytes;
      this.#charge(L, callInfo);
      machine.words[savedPc]! -= Opcode.bytes;
    } else {
      this.#charge(L, callInfo);
    }
  }

  #charge(L: number, callInfo: number): void {
    const machine = this.#machine;
    const address = machine.word(callInfo + CallInfo.savedPc) - Opcode.bytes;
    const closure = machine.word(machine.word(callInfo + CallInfo.func));
    const source = machine.word(machine.word(closure + Closure.proto) + Proto.source);
    const instruction = machine.word(address);
    const known = this.#byAddress.get(address);
    if (known?.source === source && known.instruction === instruction) {
      known.total.instructions++;
      return;
    }
    const own = frameAt(machine, L, callInfo, false);
    // The host's prelude works for the script line that called it, which differs from call to call.
    const frame = isScriptFrame(own)
      ? own
      : (framesOf(machine, L, false).find(isScriptFrame) ?? own);
    const total = this.#profiler.line(fileOf(frame.source!), frame.line);
    if (frame === own && isScriptFrame(own))
      this.#byAddress.set(address, { source, instruction, total });
    total.instructions++;
  }
}
