import { toBytes, type Chunk } from "@tidelock/core/engine";
import { Compile, Slot, Tag } from "./layout.js";
import type { Vm } from "./vm.js";

const none = new Uint8Array();

/** Leaves the chunk's code in `Slot.result`. Gives false, with an exception pending, if it cannot. */
export function compile(vm: Vm, chunk: Chunk, flags: number, head = none, tail = none): boolean {
  const name = toBytes(chunk.name);
  const length = head.length + chunk.bytes.length + tail.length;
  const source = vm.exports.allocate(length + name.length + 2);
  if (source === 0) return false;
  const { bytes } = vm.heap;
  bytes.set(head, source);
  bytes.set(chunk.bytes, source + head.length);
  bytes.set(tail, source + length - tail.length);
  bytes.set(name, source + length + 1);
  bytes[source + length] = bytes[source + length + name.length + 1] = 0;
  const compiled = vm.exports.compile(source, length, source + length + 1, flags);
  vm.exports.deallocate(source);
  return compiled === 1;
}

const plainHead = toBytes("(function (exports, require, module) {") as typeof none;
const asyncHead = toBytes("(async function (exports, require, module) {") as typeof none;
const moduleTail = toBytes("\n})") as typeof none;

/** Leaves a module's function in `Slot.result`, or an exception. It is async only if it must be. */
export function compileModule(vm: Vm, chunk: Chunk): void {
  let compiled = compile(vm, chunk, Compile.expression, plainHead, moduleTail);
  if (!compiled) {
    vm.exports.takeException(Slot.result);
    vm.exports.clear(Slot.result);
    compiled = compile(vm, chunk, Compile.expression, asyncHead, moduleTail);
  }
  if (compiled) vm.exports.evaluate();
  else vm.heap.set(Slot.result, Tag.exception, 0);
}
