import { toDisplayText } from "@tidelock/core";
import {
  MAX_FRAMES,
  MAX_NAME_BYTES,
  MAX_REPLAYED_INSTRUCTIONS,
  type Frame,
} from "@tidelock/core/lua";
import {
  Address,
  CallInfo,
  Closure,
  DebugInfo,
  LuaState,
  Opcode,
  Proto,
  Slot,
  Tag,
} from "./layout.js";
import type { Machine } from "./machine.js";

/** A thread's active calls, innermost first, as far as a traceback shows them. */
export function framesOf(machine: Machine, L: number, withNames: boolean): Frame[] {
  const frames: Frame[] = [];
  let callInfo = machine.word(L + LuaState.callInfo);
  while (callInfo !== L + LuaState.baseCallInfo && frames.length <= MAX_FRAMES) {
    const caller = machine.word(callInfo + CallInfo.previous);
    const isNamed = withNames && progressOf(machine, caller) <= MAX_REPLAYED_INSTRUCTIONS;
    frames.push(frameAt(machine, L, callInfo, isNamed));
    callInfo = caller;
  }
  return frames;
}

export function frameAt(machine: Machine, L: number, callInfo: number, withName: boolean): Frame {
  machine.vm.describe_frame(L, callInfo, Number(withName));
  const field = (offset: number): number => machine.word(Address.scratch + offset);
  const definedAt = field(DebugInfo.definedAt);
  const name = withName ? field(DebugInfo.name) : 0;
  return {
    source: definedAt < 0 ? undefined : readCString(machine, field(DebugInfo.source)),
    line: field(DebugInfo.line),
    name: name === 0 ? undefined : readCString(machine, name),
    definedAt,
  };
}

/** How many instructions into its function a call is. */
function progressOf(machine: Machine, callInfo: number): number {
  const slot = machine.word(callInfo + CallInfo.func);
  if (machine.byte(slot + Slot.tag) !== Tag.luaClosure) return 0;
  const code = machine.word(machine.word(machine.word(slot) + Closure.proto) + Proto.code);
  return (machine.word(callInfo + CallInfo.savedPc) - code) / Opcode.bytes;
}

function readCString(machine: Machine, address: number): string {
  const bytes = machine.bytes.subarray(address, address + MAX_NAME_BYTES);
  const end = bytes.indexOf(0);
  return toDisplayText(end < 0 ? bytes : bytes.subarray(0, end));
}
