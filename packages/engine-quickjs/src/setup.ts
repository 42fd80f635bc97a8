import { describeError, TidelockError, type Value } from "@tidelock/core";
import { HostFailure, hostChunkName, setField, toBytes, ValueError } from "@tidelock/core/engine";
import type { ApiMembers, Chunk, Environment, Outcome, Unit } from "@tidelock/core/engine";
import type { Callee } from "./host-calls.js";
import { JSRuntime, Slot } from "./layout.js";
import { intrinsicsScript, setupScript } from "./setup-script.js";
import { QuickJsState, type Origin } from "./state.js";
import type { Vm } from "./vm.js";
import { HostFunction } from "./writer.js";

const consoleLevels = {
  log: "info",
  info: "info",
  debug: "debug",
  warn: "warn",
  error: "error",
} as const;

/** A new state allocates this much before QuickJS first looks for cycles. */
const FIRST_COLLECTION_BYTES = 256 * 1024;

/** The host's own code runs outside any budget. */
const unlimited: Unit = {
  limits: {
    instructions: Infinity,
    timeMs: Infinity,
    memoryBytes: Infinity,
    stringBytes: Infinity,
    outputLines: 0,
    outputBytes: 0,
    sourceBytes: Infinity,
  },
  stopped: false,
  discardValues: false,
  profiler: undefined,
  wantedOutputBytes: 0,
  print: () => {},
  poll: () => false,
  halt: (reason) => {
    throw new TidelockError("INVALID_OPTION", `the prelude or the API ran out of ${reason}`);
  },
  callHost: ({ name }) => new HostFailure(`${name} cannot be called while the prelude loads`),
};

/** Builds, in a new instance, the state that every sandbox of a runtime starts as. */
export function setUp(vm: Vm, environment: Environment): Omit<Origin, "recycle"> {
  const callees: Callee[] = [];
  const intrinsics = { Map: 0, mapSet: 0, Uint8Array: 0 };
  const hostFunction = (name: string, callee: Callee): HostFunction =>
    new HostFunction(callees.push(callee) - 1, name);
  const toObject = (members: ApiMembers): Record<string, unknown> => {
    const object: Record<string, unknown> = {};
    for (const [key, node] of members) {
      if (node.kind === "constant") setField(object, key, node.value);
      else if (node.kind === "namespace") setField(object, key, toObject(node.members));
      else setField(object, key, hostFunction(key, node));
    }
    return object;
  };

  vm.exports.create();
  const state = new QuickJsState(vm, { callees, intrinsics, baseBytes: 0, recycle: () => {} });
  const functionsFrom = (source: string): number[] => {
    const [list] = valuesOf(state.run(hostChunk(source), unlimited), "INVALID_API") as [Value[]];
    return list.map((handle) => state.functions.idOf(handle)!);
  };
  const [Map, mapSet, Uint8Array] = functionsFrom(`return ${intrinsicsScript}`);
  Object.assign(intrinsics, { Map, mapSet, Uint8Array });
  const [install, remove] = functionsFrom(`return (() => {${setupScript}})()`) as [number, number];

  const { api, resolveModule, prelude, removeGlobals } = environment;
  const console = Object.entries(consoleLevels).map(([name, level]) => [
    name,
    hostFunction(name, { kind: "printer", level }),
  ]);
  const installation = [
    Object.fromEntries(console),
    toObject(api),
    resolveModule && hostFunction("require", { kind: "function", binding: resolveModule }),
    hostFunction("require", { kind: "compileModule" }),
    hostFunction("require", { kind: "unitNumber" }),
  ];
  try {
    valuesOf(state.call(install, installation, unlimited), "INVALID_API");
  } catch (error) {
    if (!(error instanceof ValueError)) throw error;
    throw new TidelockError("INVALID_API", `api: ${error.message}`);
  }
  if (prelude !== undefined) {
    valuesOf(
      state.run(hostChunk(prelude), { ...unlimited, discardValues: true }),
      "INVALID_OPTION",
    );
  }
  valuesOf(state.call(remove, [removeGlobals], unlimited), "INVALID_OPTION");

  vm.exports.collect();
  const baseBytes = vm.usedBytes;
  const threshold = vm.heap.word(Slot.runtime) + JSRuntime.gcThreshold;
  vm.heap.setWord(threshold, baseBytes * 1.5 + FIRST_COLLECTION_BYTES);
  return { callees, intrinsics, baseBytes };
}

function hostChunk(source: string): Chunk {
  return { name: hostChunkName, bytes: toBytes(source) };
}

/** No host call is answered here, so no outcome is a promise. */
function valuesOf(
  outcome: Outcome | Promise<Outcome>,
  code: "INVALID_API" | "INVALID_OPTION",
): readonly Value[] {
  const { values = [], error } = outcome as Outcome;
  if (error) throw new TidelockError(code, describeError(error));
  return values;
}
