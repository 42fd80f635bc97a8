import { toDisplayText } from "@tidelock/core";
import { MAX_FRAMES, type Frame } from "@tidelock/core/lua";
import { Address, CallInfo, DebugInfo, LuaState } from "./layout.js";
import type { Machine } from "./machine.js";

/** A chunk made by `load` is named by its whole source. */
const MAX_NAME_BYTES = 4096;

/** A thread's active calls, innermost first, as far as a traceback shows them. */
export function framesOf(machine: Machine, L: number, withNames: boolean): Frame[] {
  const frames: Frame[] = [];
  let callInfo = machine.word(L + LuaState.callInfo);
  while (callInfo !== L + LuaState.baseCallInfo && frames.length <= MAX_FRAMES) {
    frames.push(frameAt(machine, L, callInfo, withNames));
    callInfo = machine.word(callInfo + CallInfo.previous);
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

function readCString(machine: Machine, address: number): string {
  const bytes = machine.bytes.subarray(address, address + MAX_NAME_BYTES);
  const end = bytes.indexOf(0);
  return toDisplayText(end < 0 ? bytes : bytes.subarray(0, end));
}
