import { hostChunkName } from "@tidelock/core/engine";
import type { Heap } from "./heap.js";
import { Atom, Class, JSFunctionBytecode, JSObject, JSRuntime } from "./layout.js";
import { JSStackFrame, MAX_FRAMES } from "./layout.js";

/** One active call. A built-in has no file. */
export interface Frame {
  /** Unset for the place of a syntax error, which is no call. */
  readonly name: string | undefined;
  readonly file: string | undefined;
  readonly line: number | undefined;
}

export const MAX_NAME_LENGTH = 100;

/** What QuickJS calls the text given to `eval`, `Function` and `JSON.parse`. */
const generatedFile = "<input>";

/** Whether errors may be located in this file: not in the host's code, nor in generated text. */
export function isScriptFile(file: string | undefined): file is string {
  return file !== undefined && file !== hostChunkName && file !== generatedFile;
}

const bytecodeClasses = new Set<number>([
  Class.bytecodeFunction,
  Class.generatorFunction,
  Class.asyncFunction,
  Class.asyncGeneratorFunction,
]);

/** The code that a stack frame runs, or 0 for a built-in. */
export function bytecodeOf(heap: Heap, frame: number): number {
  const callee = heap.object(frame + JSStackFrame.callee);
  return bytecodeClasses.has(heap.classOf(callee)) ? heap.word(callee + JSObject.data) : 0;
}

/** The calls that are active now, innermost first. */
export function currentFrames(heap: Heap): Frame[] {
  const frames: Frame[] = [];
  let frame = heap.runtimeField(JSRuntime.stackFrame);
  while (frame !== 0 && frames.length <= MAX_FRAMES) {
    const callee = heap.object(frame + JSStackFrame.callee);
    const name = heap.textProperty(callee, Atom.name, MAX_NAME_LENGTH) ?? "";
    const bytecode = bytecodeOf(heap, frame);
    const pc = heap.word(frame + JSStackFrame.pc);
    frames.push({ ...(bytecode === 0 ? nowhere : frameAt(heap, bytecode, pc)), name });
    frame = heap.word(frame + JSStackFrame.previous);
  }
  return frames;
}

const nowhere = { file: undefined, line: undefined };

/** The place of the instruction that ends at or runs past `pc`. */
export function frameAt(heap: Heap, bytecode: number, pc: number): Frame {
  const offset = offsetOf(heap, bytecode, pc);
  const nameAtom = heap.word(bytecode + JSFunctionBytecode.name);
  let line: number | undefined;
  forEachLine(heap, bytecode, (end, candidate) => {
    line = candidate;
    return offset >= end;
  });
  return {
    name: nameAtom === 0 ? "" : (heap.atomText(nameAtom, MAX_NAME_LENGTH) ?? ""),
    file: heap.atomText(heap.word(bytecode + JSFunctionBytecode.file)),
    line,
  };
}

export function offsetOf(heap: Heap, bytecode: number, pc: number): number {
  return pc - heap.word(bytecode + JSFunctionBytecode.code) - 1;
}

/** Decodes QuickJS's `pc2line` table: each line, with the offset where it ends, while `visit` asks. */
export function forEachLine(
  heap: Heap,
  bytecode: number,
  visit: (end: number, line: number) => boolean,
): void {
  const { bytes } = heap;
  let at = heap.word(bytecode + JSFunctionBytecode.lines);
  if (at === 0) return;
  const tableEnd = at + heap.word(bytecode + JSFunctionBytecode.linesLength);
  const leb128 = (): number => {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = bytes[at++]!;
      value |= (byte & 0x7f) << shift;
      if (!(byte & 0x80)) return value;
    }
  };
  let line = leb128() + 1;
  let offset = 0;
  // Every entry ends in a column, which is skipped.
  for (leb128(); at < tableEnd; leb128()) {
    const packed = bytes[at++]! - 1;
    offset += packed < 0 ? leb128() : Math.floor(packed / 5);
    if (!visit(offset, line)) return;
    const zigzag = packed < 0 ? leb128() : 0;
    line += packed < 0 ? (zigzag >>> 1) ^ -(zigzag & 1) : (packed % 5) - 1;
  }
  visit(heap.word(bytecode + JSFunctionBytecode.codeLength), line);
}

const stackLine = /^ {4}at (?:(.*?) \((?:native|(.*?)(?::(\d+)(?::\d+)?)?)\)|(.*):(\d+):\d+)$/;
const MAX_STACK_LINE_LENGTH = 1000;

/** The frames in the text of an error's `stack`. */
export function parseStack(stack: string): Frame[] {
  return stack.split("\n", MAX_FRAMES + 2).flatMap((text) => {
    const found = text.length > MAX_STACK_LINE_LENGTH ? null : stackLine.exec(text);
    if (found === null) return [];
    const [, name, file = found[4], line = found[5]] = found;
    return [{ name, file, line: line === undefined ? undefined : Number(line) }];
  });
}

/** The opposite of `parseStack`. */
export function formatStack(frames: readonly Frame[]): string {
  const format = ({ name, file, line }: Frame): string =>
    `    at ${name || "<anonymous>"} (${file === undefined ? "native" : `${file}:${line}`})\n`;
  return frames.map(format).join("");
}
