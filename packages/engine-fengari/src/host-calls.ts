import { Multiple, type OutputLevel } from "@tidelock/core";
import { HostFailure, MAX_ARGUMENTS, toBytes, ValueError } from "@tidelock/core/engine";
import type { Binding, Reply } from "@tidelock/core/engine";
import { atScriptLine, cannotWait } from "@tidelock/core/lua";
import { pushValues } from "./copy-in.js";
import { readValues } from "./copy-out.js";
import { activeFrames } from "./frames.js";
import { push, stringValue } from "./stack.js";
import { lua_error, lua_gettop, lua_pop, lua_settop, lua_yieldk } from "./vm/fengari.js";
import { luaL_tolstring, type NativeFunction, type Thread } from "./vm/fengari.js";
import { tick, tickBytes } from "./vm/meter.js";
import { newString } from "./vm/string.js";

const TAB = Uint8Array.of(0x09);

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
    const count = Math.min(lua_gettop(L), binding.arity);
    let reply: Reply;
    try {
      if (count > MAX_ARGUMENTS) throw ValueError.tooManyArguments();
      reply = unit.callHost(binding, readValues(L, count, unit));
    } catch (error) {
      return raiseIfError(L, error, `${binding.name}: `);
    }
    if (!(reply instanceof Promise)) return deliver(L, reply, binding);

    if (machine.threads.some((thread) => thread.nny > 0)) raise(L, cannotWait(binding.name));
    machine.waiting = reply;
    return lua_yieldk(L, 0, 0, () => deliver(L, machine.reply, binding));
  };
}

export function printer(level: OutputLevel): NativeFunction {
  return (L) => {
    const unit = L.l_G.machine.meter.unit!;
    const maxLength = Math.min(unit.wantedOutputBytes, unit.limits.memoryBytes);
    const pieces: Uint8Array[] = [];
    let length = 0;
    const add = (bytes: Uint8Array): void => {
      const room = maxLength - length;
      if (room <= 0) return;
      pieces.push(bytes.length > room ? bytes.slice(0, room) : bytes);
      length += Math.min(bytes.length, room);
    };
    for (let i = 1, count = lua_gettop(L); i <= count; i++) {
      tick();
      if (i > 1) add(TAB);
      add(luaL_tolstring(L, i));
      lua_pop(L, 1);
    }
    tickBytes(length);
    unit.print(level, join(pieces, length));
    L.l_G.machine.meter.throwIfStopped();
    return 0;
  };
}

function deliver(L: Thread, reply: Reply, { name }: Binding): number {
  L.l_G.machine.meter.throwIfStopped();
  if (reply instanceof HostFailure) raise(L, reply.message);
  const values = reply instanceof Multiple ? reply.values : [reply];
  try {
    pushValues(L, values);
  } catch (error) {
    raiseIfError(L, error, `${name}: `);
  }
  return values.length;
}

/** Lua's own errors and stops are no `Error`s. A `ValueError` is, and so is what a getter threw. */
function raiseIfError(L: Thread, error: unknown, prefix: string): never {
  if (error instanceof Error) raise(L, prefix + error.message);
  throw error;
}

function join(pieces: readonly Uint8Array[], length: number): Uint8Array {
  const line = new Uint8Array(length);
  let at = 0;
  for (const piece of pieces) {
    line.set(piece, at);
    at += piece.length;
  }
  return line;
}
