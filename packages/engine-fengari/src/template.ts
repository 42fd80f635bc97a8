import { hostChunkName, setUp, toBytes } from "@tidelock/core/engine";
import type { ApiMembers, ApiNode, Environment, State, Template } from "@tidelock/core/engine";
import { setupArguments, setupScript } from "@tidelock/core/lua";
import { pushValues } from "./copy-in.js";
import { hostCaller, printer } from "./host-calls.js";
import { intrinsics } from "./intrinsics.js";
import { fieldsOf, fill, openLibraries } from "./libraries.js";
import { Machine } from "./machine.js";
import { argument, nativeValue, newTable, push, sharedString } from "./stack.js";
import { stringValue, tableValue } from "./stack.js";
import { FengariState } from "./state.js";
import * as lua from "./vm/fengari.js";
import { LClosure, TValue, type Proto, type Thread } from "./vm/fengari.js";
import { metered } from "./vm/meter.js";
import type { LuaString } from "./vm/string.js";
import type { Table } from "./vm/table.js";
import { LUA_FUNCTION } from "./vm/tags.js";

/** Makes one value in a new state. */
type Maker = (L: Thread) => TValue;

const loadName = sharedString("load");
const intrinsicFields = fieldsOf(intrinsics);

/** Sets each state up anew, from code that is compiled once. */
export class FengariTemplate implements Template {
  readonly #setup: Proto;
  readonly #arguments: readonly Maker[];
  readonly #prelude: { source: LuaString; compiled: Proto | undefined } | undefined;

  constructor(environment: Environment) {
    const { prelude } = environment;
    this.#setup = compile(sharedString(setupScript))!;
    if (prelude !== undefined) {
      const source = sharedString(prelude);
      this.#prelude = { source, compiled: compile(source) };
    }
    this.#arguments = [
      (L): TValue => tableValue(fill(newTable(L), intrinsicFields)),
      ...setupArguments(environment).map((node) =>
        // The very string that was compiled, by which `load` knows it.
        this.#prelude && node.kind === "constant" && node.value === prelude
          ? always(stringValue(this.#prelude.source))
          : makerOf(node),
      ),
    ];
    // A fault in the environment shows now, rather than with the first script.
    this.open();
  }

  open(): State {
    const state = new FengariState(new Machine());
    setUp((unit) => state.invoke(unit, (L) => this.#pushSetup(L)));
    return state;
  }

  #pushSetup(L: Thread): void {
    const globals = openLibraries(L);
    globals.setString(loadName, nativeValue(this.#loader(globals)));
    pushChunk(L, this.#setup, globals);
    for (const make of this.#arguments) push(L, make(L));
  }

  /** A `load` that does not compile the prelude again. Only the setup script has that string. */
  #loader(globals: Table): lua.NativeFunction {
    const prelude = this.#prelude;
    return (L) => {
      if (!prelude?.compiled || argument(L, 1)?.value !== prelude.source) {
        return lua.base_funcs.load!(L);
      }
      pushChunk(L, prelude.compiled, globals);
      return 1;
    };
  }
}

/** Gives `undefined` for a syntax error, which the setup script's own `load` then reports. */
function compile({ bytes }: LuaString): Proto | undefined {
  const { main: L, meter } = new Machine();
  return metered(meter, () => {
    const status = lua.luaL_loadbufferx(L, bytes, bytes.length, toBytes(`@${hostChunkName}`), "t");
    return status === lua.LUA_OK ? (argument(L, 1)!.value as LClosure).p! : undefined;
  });
}

function pushChunk(L: Thread, prototype: Proto, globals: Table): void {
  const closure = new LClosure(L, 1);
  closure.p = prototype;
  closure.upvals[0] = tableValue(globals);
  push(L, new TValue(LUA_FUNCTION, closure));
}

function always(value: TValue): Maker {
  return () => value;
}

function constantMaker(value: unknown): Maker {
  return (L) => {
    pushValues(L, [value]);
    const copy = argument(L, lua.lua_gettop(L))!;
    lua.lua_pop(L, 1);
    return copy;
  };
}

function namespaceMaker(members: ApiMembers): Maker {
  const makers = Array.from(
    members,
    ([name, node]) => [sharedString(name), makerOf(node)] as const,
  );
  return (L) => {
    const table = newTable(L);
    for (const [name, make] of makers) table.setString(name, make(L));
    return tableValue(table);
  };
}

function makerOf(node: ApiNode): Maker {
  switch (node.kind) {
    case "function":
      return always(nativeValue(hostCaller(node.binding)));
    case "printer":
      return always(nativeValue(printer(node.level)));
    case "constant":
      return constantMaker(node.value);
    case "namespace":
      return namespaceMaker(node.members);
  }
}
