import { toDisplayText, type Unit } from "@tidelock/core/engine";
import { fileOf, isScriptFrame, MAX_FRAMES, type Frame } from "@tidelock/core/lua";
import { MAX_NAME_BYTES, MAX_REPLAYED_INSTRUCTIONS } from "@tidelock/core/lua";
import type { Machine } from "./machine.js";
import { lua_Debug, lua_getinfo } from "./vm/fengari.js";
import type { CallInfo, LClosure, Proto, Thread } from "./vm/fengari.js";
import { metered, tick } from "./vm/meter.js";
import { LUA_FUNCTION } from "./vm/tags.js";

/** The active calls of the running coroutine and of those that resumed it, innermost first. */
export function activeFrames({ threads }: Machine): Frame[] {
  const frames: Frame[] = [];
  for (const thread of threads.toReversed()) {
    for (let call = thread.ci; call.previous !== null; call = call.previous) {
      if (frames.length > MAX_FRAMES) return frames;
      const prototype = prototypeOf(call);
      frames.push({
        source: prototype && sourceOf(prototype),
        line: prototype ? lineOf(call, prototype) : -1,
        name: nameOf(thread, call, call.previous),
        definedAt: prototype?.linedefined ?? -1,
      });
    }
  }
  return frames;
}

/** Charges each instruction to its line, or, in the host's prelude, to the line that called it. */
export function lineCounter(profiler: NonNullable<Unit["profiler"]>): (call: CallInfo) => void {
  type Lines = { file: string; totals: { instructions: number }[] };
  const known = new WeakMap<Proto, Lines | null>();
  const linesOf = (prototype: Proto): Lines | null => {
    let lines = known.get(prototype);
    if (lines === undefined) {
      const source = sourceOf(prototype);
      lines = isScriptFrame({ source }) ? { file: fileOf(source), totals: [] } : null;
      known.set(prototype, lines);
    }
    return lines;
  };
  return (innermost) => {
    for (let call: CallInfo | null = innermost; call !== null; call = call.previous) {
      const prototype = prototypeOf(call);
      const lines = prototype && linesOf(prototype);
      tick();
      if (!lines) continue;
      const line = lineOf(call, prototype);
      (lines.totals[line] ??= profiler.line(lines.file, line)).instructions++;
      return;
    }
  };
}

/** Unset for a native call, and for one that a stop caught half made. */
function prototypeOf({ func, l_code }: CallInfo): Proto | undefined {
  const prototype = func?.type === LUA_FUNCTION ? (func.value as LClosure).p : null;
  return prototype?.code === l_code ? prototype : undefined;
}

function sourceOf({ source }: Proto): string {
  return toDisplayText(source!.bytes.subarray(0, MAX_NAME_BYTES));
}

function lineOf(call: CallInfo, { lineinfo }: Proto): number {
  return lineinfo[Math.max(call.l_savedpc - 1, 0)]!;
}

function nameOf(thread: Thread, call: CallInfo, caller: CallInfo): string | undefined {
  if (!prototypeOf(caller) || caller.l_savedpc > MAX_REPLAYED_INSTRUCTIONS) return undefined;
  const record = new lua_Debug();
  record.i_ci = call;
  metered(undefined, () => lua_getinfo(thread, "n", record));
  return record.name ? toDisplayText(record.name.subarray(0, MAX_NAME_BYTES)) : undefined;
}
