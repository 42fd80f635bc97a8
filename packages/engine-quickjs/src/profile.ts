import type { Unit } from "@tidelock/core/engine";
import { bytecodeOf, forEachLine, isScriptFile, offsetOf } from "./frames.js";
import type { Heap } from "./heap.js";
import { JSFunctionBytecode, JSRuntime, JSStackFrame } from "./layout.js";

type Total = { instructions: number };

/** Charges instructions to their lines. Those of the host's code or of `eval` go to the caller. */
export class LineCounter {
  readonly #heap: Heap;
  readonly #profiler: NonNullable<Unit["profiler"]>;
  readonly #files = new Map<number, string | undefined>();
  /** For each function, the line of each offset, and its total once the line has run. */
  readonly #functions = new Map<number, { lines: Int32Array; totals: Map<number, Total> }>();

  constructor(heap: Heap, profiler: NonNullable<Unit["profiler"]>) {
    this.#heap = heap;
    this.#profiler = profiler;
  }

  /** Call it when a file is compiled: its code may lie where earlier code did. */
  forgetCode(): void {
    this.#files.clear();
    this.#functions.clear();
  }

  countInstruction(): void {
    const heap = this.#heap;
    let frame = heap.runtimeField(JSRuntime.stackFrame);
    for (; frame !== 0; frame = heap.word(frame + JSStackFrame.previous)) {
      const bytecode = bytecodeOf(heap, frame);
      const file = bytecode === 0 ? undefined : this.#fileOf(bytecode);
      if (!isScriptFile(file)) continue;
      this.#total(file, bytecode, heap.word(frame + JSStackFrame.pc)).instructions++;
      return;
    }
  }

  #fileOf(bytecode: number): string | undefined {
    const atom = this.#heap.word(bytecode + JSFunctionBytecode.file);
    let file = this.#files.get(atom);
    if (file !== undefined) return file;
    file = this.#heap.atomText(atom);
    if (isScriptFile(file)) this.#files.set(atom, file);
    return file;
  }

  #total(file: string, bytecode: number, pc: number): Total {
    let known = this.#functions.get(bytecode);
    if (known === undefined) {
      known = { lines: this.#linesOf(bytecode), totals: new Map() };
      this.#functions.set(bytecode, known);
    }
    const line = known.lines[offsetOf(this.#heap, bytecode, pc)] ?? known.lines[0]!;
    let total = known.totals.get(line);
    if (total === undefined) known.totals.set(line, (total = this.#profiler.line(file, line)));
    return total;
  }

  #linesOf(bytecode: number): Int32Array {
    const lines = new Int32Array(this.#heap.word(bytecode + JSFunctionBytecode.codeLength));
    let start = 0;
    forEachLine(this.#heap, bytecode, (end, line) => {
      lines.fill(line, start, end);
      start = end;
      return true;
    });
    return lines;
  }
}
