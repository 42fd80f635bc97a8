import { fromBytes, toBytes, toDisplayText, ValueError } from "@tidelock/core/engine";
import type { Chunk, FunctionTable, Outcome, Reply, State, Unit } from "@tidelock/core/engine";
import { bytecodeError, runtimeError, syntaxError, unprintableError } from "@tidelock/core/lua";
import { vmFailure } from "@tidelock/core/lua";
import { pushValues } from "./copy-in.js";
import { readValues } from "./copy-out.js";
import { activeFrames, lineCounter } from "./frames.js";
import type { Machine } from "./machine.js";
import { argument, nativeValue, push } from "./stack.js";
import * as lua from "./vm/fengari.js";
import type { Thread } from "./vm/fengari.js";
import { metered, releaseBuffer, STOP } from "./vm/meter.js";

/** A stretch of a unit between waits. It gives no outcome if the script now waits for the host. */
type Step = () => Outcome | undefined;

const describe = nativeValue((L) => {
  if (lua.lua_tolstring(L, 1) !== null) return 1;
  return lua.luaL_callmeta(L, 1, "__tostring") ? 1 : 0;
});

/** Runs units on one machine. */
export class FengariState implements State {
  readonly #machine: Machine;
  readonly #main: Thread;

  constructor(machine: Machine) {
    this.#machine = machine;
    this.#main = machine.main;
  }

  get functions(): FunctionTable {
    return this.#machine.functions;
  }

  get instructions(): number {
    return this.#machine.meter.instructions;
  }

  get peakMemoryBytes(): number {
    return this.#machine.meter.heap.peakBytes;
  }

  resetMeter(): void {
    this.#machine.meter.reset();
  }

  run(chunk: Chunk, unit: Unit): Outcome | Promise<Outcome> {
    return (
      this.#start(unit, () => this.#compile(chunk) ?? this.#resume(0, unit)) ?? this.#wait(unit)
    );
  }

  check(chunk: Chunk, unit: Unit): Outcome {
    return this.#start(unit, () => this.#compile(chunk) ?? {})!;
  }

  call(functionId: number, args: readonly unknown[], unit: Unit): Outcome | Promise<Outcome> {
    return this.invoke(unit, (L) => {
      push(L, this.#machine.heldFunction(functionId));
      pushValues(L, args);
    });
  }

  /** Runs the function that `pushCall` pushes, with the arguments that it pushes next. */
  invoke(unit: Unit, pushCall: (L: Thread) => void): Outcome | Promise<Outcome> {
    const outcome = this.#start(unit, () => {
      pushCall(this.#main);
      return this.#resume(lua.lua_gettop(this.#main) - 1, unit);
    });
    return outcome ?? this.#wait(unit);
  }

  close(): void {
    // JavaScript's collector frees the state, and Fengari has no finalizers.
  }

  #start(unit: Unit, first: Step): Outcome | undefined {
    this.#machine.dropReleasedFunctions();
    this.#machine.meter.begin(unit, unit.profiler && lineCounter(unit.profiler));
    return this.#take(first);
  }

  async #wait(unit: Unit): Promise<Outcome> {
    const machine = this.#machine;
    for (;;) {
      const reply: Reply = await unit.idleUntil(machine.waiting!);
      const outcome = this.#take(() => {
        machine.meter.throwIfStopped();
        machine.waiting = undefined;
        machine.reply = reply;
        return this.#resume(0, unit);
      });
      if (outcome !== undefined) return outcome;
    }
  }

  /** Takes a step, and leaves the machine ready for another unit unless the script waits. */
  #take(step: Step): Outcome | undefined {
    const machine = this.#machine;
    let waits = false;
    try {
      const outcome = metered(machine.meter, step);
      waits = outcome === undefined;
      return outcome;
    } catch (thrown) {
      if (thrown !== STOP) throw thrown;
      return { error: runtimeError("", activeFrames(machine)) };
    } finally {
      if (!waits) {
        machine.unwind();
        machine.meter.end();
      }
    }
  }

  /** Leaves the chunk's function on the stack, or gives the reason why it cannot. */
  #compile(chunk: Chunk): Outcome | undefined {
    const refusal = bytecodeError(chunk);
    if (refusal !== undefined) return { error: refusal };
    const { bytes, name } = chunk;
    this.#machine.compiledLine = 1;
    let status: number;
    try {
      status = lua.luaL_loadbufferx(this.#main, bytes, bytes.length, toBytes(`@${name}`), "t");
    } catch (thrown) {
      if (thrown !== STOP) throw thrown;
      return { error: { ...syntaxError("", chunk), line: this.#machine.compiledLine } };
    }
    releaseBuffer(this.#main.ci);
    if (status === lua.LUA_OK) return undefined;
    return { error: syntaxError(toDisplayText(lua.lua_tolstring(this.#main, -1)!), chunk) };
  }

  #resume(argumentCount: number, unit: Unit): Outcome | undefined {
    const L = this.#main;
    try {
      const status = lua.lua_resume(L, null, argumentCount);
      if (status === lua.LUA_YIELD) return undefined;
      if (status !== lua.LUA_OK) return this.#failure();
      return unit.discardValues ? {} : { values: readValues(L, lua.lua_gettop(L), unit) };
    } catch (error) {
      if (error === STOP) throw error;
      // Any other is a limit of JavaScript's own, such as on its stack, or a fault in Fengari.
      const message = error instanceof ValueError ? error.message : vmFailure(error);
      return { error: runtimeError(message, activeFrames(this.#machine)) };
    }
  }

  /** An error that nothing caught has left its calls on the stack, with its value on top. */
  #failure(): Outcome {
    const L = this.#main;
    const frames = activeFrames(this.#machine);
    const value = argument(L, lua.lua_gettop(L))!;
    const typeName = lua.luaL_typename(L, -1);

    this.#machine.unwind();
    push(L, describe);
    push(L, value);
    const described = lua.lua_resume(L, null, 1) === lua.LUA_OK && lua.lua_gettop(L) === 1;
    const text =
      (described && lua.lua_tolstring(L, 1)) || unprintableError(toDisplayText(typeName));
    return { error: runtimeError(typeof text === "string" ? text : fromBytes(text), frames) };
  }
}
