import { setUp } from "@tidelock/core/engine";
import type { ApiNode, Binding, Environment } from "@tidelock/core/engine";
import { setupArguments } from "@tidelock/core/lua";
import { outputLevels } from "./host-calls.js";
import { Address, Native, Tag } from "./layout.js";
import type { Machine } from "./machine.js";
import { WasmState, type Origin } from "./state.js";

const intrinsics = ["markList", "guardAscii", "setWideLength"] as const;

/** Sets a runtime's environment up in a new machine. */
export function install(machine: Machine, environment: Environment): Omit<Origin, "recycle"> {
  const { vm } = machine;
  const bindings: Binding[] = [];
  const L = machine.word(Address.mainThread);
  const state = new WasmState(machine, { L, bindings, recycle() {} });

  function pushTable<T>(members: ReadonlyMap<string, T>, push: (member: T) => void): void {
    vm.make_room(L, 4);
    const table = vm.push_table(L, 0, members.size);
    for (const [name, member] of members) {
      state.writer.write(L, name);
      push(member);
      vm.set_field(L, table);
    }
  }

  function pushNode(node: ApiNode): void {
    if (node.kind === "namespace") pushTable(node.members, pushNode);
    else if (node.kind === "constant") state.writer.write(L, node.value);
    else if (node.kind === "printer")
      vm.push_native(L, Native.printer, outputLevels.indexOf(node.level));
    else vm.push_native(L, Native.hostFunction, bindings.push(node.binding) - 1);
  }

  function pushArguments(): void {
    const natives = new Map(intrinsics.map((name) => [name, Native[name]]));
    pushTable(natives, (native) => vm.push_native(L, native, 0));
    setupArguments(environment).forEach(pushNode);
  }

  const setupFunction = machine.word(Address.setupFunction);
  setUp((unit) => state.invoke(setupFunction, unit, pushArguments));
  vm.keep(L, setupFunction, Tag.nil);
  machine.setTop(L, machine.firstArgument(L));
  vm.collect(L);
  state.close();
  return { L, bindings };
}
