import { TidelockError, type Value } from "@tidelock/core";
import { hostChunkName, setField, setUp, toBytes, ValueError } from "@tidelock/core/engine";
import type { ApiMembers, Chunk, Environment, Outcome } from "@tidelock/core/engine";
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

/** Builds, in a new instance, the state that every sandbox of a runtime starts as. */
export function install(vm: Vm, environment: Environment): Omit<Origin, "recycle"> {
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
    let outcome: Outcome = {};
    setUp((unit) => {
      return (outcome = state.run(hostChunk(source), { ...unit, discardValues: false }) as Outcome);
    });
    return (outcome.values![0] as Value[]).map((handle) => state.functions.idOf(handle)!);
  };
  const [Map, mapSet, Uint8Array] = functionsFrom(`return ${intrinsicsScript}`);
  Object.assign(intrinsics, { Map, mapSet, Uint8Array });
  const [add, remove] = functionsFrom(`return (() => {${setupScript}})()`) as [number, number];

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
    setUp((unit) => state.call(add, installation, unit));
  } catch (error) {
    if (!(error instanceof ValueError)) throw error;
    throw new TidelockError("INVALID_API", `api: ${error.message}`);
  }
  if (prelude !== undefined) setUp((unit) => state.run(hostChunk(prelude), unit));
  setUp((unit) => state.call(remove, [removeGlobals], unit));

  vm.exports.collect();
  const baseBytes = vm.usedBytes;
  const threshold = vm.heap.word(Slot.runtime) + JSRuntime.gcThreshold;
  vm.heap.setWord(threshold, baseBytes * 1.5 + FIRST_COLLECTION_BYTES);
  return { callees, intrinsics, baseBytes };
}

function hostChunk(source: string): Chunk {
  return { name: hostChunkName, bytes: toBytes(source) };
}
