import { Multiple, type OutputLevel } from "@tidelock/core";
import { argumentCount, HostFailure, toBytes } from "@tidelock/core/engine";
import type { Binding, Reply } from "@tidelock/core/engine";
import { atScriptLine, cannotCross, cannotWait, joinLine } from "@tidelock/core/lua";
import { pushValues } from "./copy-in.js";
import { readValues } from "./copy-out.js";
import { activeFrames } from "./frames.js";
import { push, stringValue } from "./stack.js";
import { lua_error, lua_gettop, lua_pop, lua_settop, lua_yieldk } from "./vm/fengari.js";
import { luaL_tolstring, type NativeFunction, type Thread } from "./vm/fengari.js";
import { tick, tickBytes } from "./vm/meter.js";
import { newString } from "./vm/string.js";

/** Raises an error at the script's line, even from a call that the host's prelude made. */
export function raise(L: Thread, message: string): never {
  const { machine } = L.l_G;
  machine.meter.throwIfStopped();
  lua_settop(L, 0);
  push(L, stringValue(newString(toBytes(atScriptLine(message, activeFrames(machine))))));
  return lua_error(L);
}

export function hostCaller(binding: Binding): NativeFunction {
  return (L) => {
    const { machine } = L.l_G;
    const unit = machine.meter.unit!;
    let reply: Reply;
    try {
      const count = argumentCount(binding, lua_gettop(L));
      reply = unit.callHost(binding, readValues(L, count, unit));
    } catch (error) {
      return raiseIfError(L, error, binding);
    }
    if (!(reply instanceof Promise)) return deliver(L, reply, binding);

    if (machine.threads.some((thread) => thread.nny > 0)) raise(L, cannotWait(binding));
    machine.waiting = reply;
    return lua_yieldk(L, 0, 0, () => deliver(L, machine.reply, binding));
  };
}

export function printer(level: OutputLevel): NativeFunction {
  return (L) => {
    const unit = L.l_G.machine.meter.unit!;
    const parts: Uint8Array[] = [];
    // Nothing is held on to that the output cannot take.
    let room = Math.min(unit.wantedOutputBytes, unit.limits.memoryBytes);
    for (let i = 1, count = lua_gettop(L); i <= count; i++) {
      tick();
      const part = luaL_tolstring(L, i);
      if (room >= 0) parts.push(part);
      room -= part.length + 1;
      lua_pop(L, 1);
    }
    const line = joinLine(parts, unit);
    tickBytes(line.length);
    unit.print(level, line);
    L.l_G.machine.meter.throwIfStopped();
    return 0;
  };
}

function deliver(L: Thread, reply: Reply, binding: Binding): number {
  L.l_G.machine.meter.throwIfStopped();
  if (reply instanceof HostFailure) raise(L, reply.message);
  const values = reply instanceof Multiple ? reply.values : [reply];
  try {
    pushValues(L, values);
  } catch (error) {
    raiseIfError(L, error, binding);
  }
  return values.length;
}

/** Lua's own errors and stops are no `Error`s. A `ValueError` is, and so is what a getter threw. */
function raiseIfError(L: Thread, error: unknown, binding: Binding): never {
  if (error instanceof Error) raise(L, cannotCross(binding, error));
  throw error;
}
