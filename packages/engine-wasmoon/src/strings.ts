import type { Text } from "@tidelock/core";
import { fromBytes } from "@tidelock/core/engine";
import { Header, LuaString, Tag } from "./layout.js";
import type { Machine } from "./machine.js";

/**
 * Short ASCII strings seen lately, by their Lua hash. Field names repeat, and one found here needs
 * neither decoding nor interning as a property key.
 */
const recent = new Array<string>(1024).fill("");

export function lengthOf(machine: Machine, string: number): number {
  return machine.byte(string + Header.tag) === (Tag.shortString ^ Tag.collectable)
    ? machine.byte(string + LuaString.shortLength)
    : machine.word(string + LuaString.longLength);
}

/** A view into the VM's memory, good until the next call into the VM. */
export function bytesOf(machine: Machine, string: number, length: number): Uint8Array {
  const start = string + LuaString.bytes;
  return machine.bytes.subarray(start, start + length);
}

export function readString(machine: Machine, string: number, length: number): Text {
  if (length > LuaString.maxShortLength) return fromBytes(bytesOf(machine, string, length));
  const { bytes } = machine;
  const start = string + LuaString.bytes;
  const place = machine.word(string + LuaString.hash) & (recent.length - 1);
  const known = recent[place]!;
  if (known.length === length) {
    let same = 0;
    while (same < length && known.charCodeAt(same) === bytes[start + same]) same++;
    if (same === length) return known;
  }
  const codes = new Array<number>(length);
  for (let i = 0; i < length; i++) {
    if ((codes[i] = bytes[start + i]!) > 0x7f) return fromBytes(bytesOf(machine, string, length));
  }
  return (recent[place] = String.fromCharCode(...codes));
}
