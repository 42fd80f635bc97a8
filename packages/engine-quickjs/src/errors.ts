import type { ScriptError } from "@tidelock/core";
import { hostChunkName, type Unit } from "@tidelock/core/engine";
import { frameAt, isScriptFile, MAX_NAME_LENGTH, parseStack, type Frame } from "./frames.js";
import type { Heap } from "./heap.js";
import { errorText, inspect } from "./inspect.js";
import { Atom, Class, MAX_FRAMES, Slot, Tag } from "./layout.js";

const MAX_STACK_LENGTH = 20_000;
const MAX_DESCRIPTION_LENGTH = 1000;

/** An error raised while `frames`, innermost first, were active. */
export function errorAt(message: string, frames: readonly Frame[]): ScriptError {
  const place = frames.find(({ file }) => isScriptFile(file));
  return { message, file: place?.file, line: place?.line, traceback: tracebackOf(frames) };
}

/** The error for the value at an address, which a script threw. */
export function thrownError(heap: Heap, address: number, unit: Unit): ScriptError {
  const error = heap.object(address);
  if (error !== 0 && heap.classOf(error) === Class.error) {
    const frames = parseStack(heap.textProperty(error, Atom.stack, MAX_STACK_LENGTH) ?? "");
    const message = errorText(heap, error, Infinity).replace(/^Error: /, "");
    return errorAt(message, withoutConstructors(heap, error, frames));
  }
  const isText = heap.tag(address) === Tag.string || heap.tag(address) === Tag.rope;
  const message = inspect(heap, unit, [address], isText ? Infinity : MAX_DESCRIPTION_LENGTH);
  const wasThrown =
    heap.tag(Slot.thrownBy) === Tag.bytecode &&
    heap.tag(Slot.thrown) === heap.tag(address) &&
    heap.word(Slot.thrown) === heap.word(address);
  if (!wasThrown) return errorAt(message, []);
  return errorAt(message, [frameAt(heap, heap.word(Slot.thrownBy), heap.word(Slot.thrownAt))]);
}

/** An error of a script's own class belongs to the line with `new`, not to the class. */
function withoutConstructors(heap: Heap, error: number, frames: Frame[]): Frame[] {
  const classes = heap.lineage(error).map((owner) => {
    const address = heap.ownValue(owner, Atom.constructor);
    return address && heap.textProperty(heap.object(address), Atom.name, MAX_NAME_LENGTH);
  });
  const start = frames.findIndex(({ name }) => !name || !classes.includes(name));
  return frames.slice(Math.max(start, 0));
}

function tracebackOf(frames: readonly Frame[]): string {
  const lines = frames.slice(0, MAX_FRAMES).flatMap(({ name, file, line }) => {
    if (name === undefined || file === hostChunkName) return [];
    const place = file === undefined ? "native" : [file, line].filter(Boolean).join(":");
    const isNamed = name !== "" && name !== "<eval>" && name !== "<anonymous>";
    if (isNamed) return [`at ${name} (${place})`];
    return file === undefined ? [] : [`at ${place}`];
  });
  if (frames.length > MAX_FRAMES) lines.push("...");
  return lines.join("\n");
}
