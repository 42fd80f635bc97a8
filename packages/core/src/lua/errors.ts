import { isShownAs, type ScriptError } from "../result.js";
import { hostChunkName, type Chunk } from "../source.js";
import { toDisplayText, type Text } from "../text.js";

/** One active call. */
export interface Frame {
  /** The chunk's name as Lua holds it, such as `@main.lua`. Unset for a native function. */
  readonly source: string | undefined;
  readonly line: number;
  /** What the caller called it, if Lua can tell. */
  readonly name: string | undefined;
  /** The line on which the function starts; 0 for a main chunk. */
  readonly definedAt: number;
}

/** A traceback shows this many calls. Engines need gather only one more. */
export const MAX_FRAMES = 20;

/** A chunk from `load` is named by its whole source, and a field's name can be any string. */
export const MAX_NAME_BYTES = 4096;

/** Lua names a call by replaying its caller's code, which no limit would bound after a stop. */
export const MAX_REPLAYED_INSTRUCTIONS = 5000;

const hostSource = `@${hostChunkName}`;
const MAX_SHOWN_NAME_BYTES = 59;
const position = /^([^\n]{1,60}?):(\d+): /;

/** Whether errors may be located in this frame: it is neither native nor the host's prelude. */
export function isScriptFrame({ source }: Pick<Frame, "source">): boolean {
  return source !== undefined && source !== hostSource;
}

/** The file name for a chunk's name. */
export function fileOf(source: string): string {
  if (source.startsWith("@") || source.startsWith("=")) return source.slice(1);
  const start = /^[^\n]{0,45}/.exec(source)?.[0];
  return `[string "${start}${start === source ? "" : "..."}"]`;
}

/** Puts the script's place in front of a message, as Lua's own `error` does. */
export function atScriptLine(message: string, frames: readonly Frame[]): string {
  const frame = frames.find(isScriptFrame);
  if (frame === undefined) return message;
  const file = fileOf(frame.source!);
  const shown =
    file.length > MAX_SHOWN_NAME_BYTES ? `...${file.slice(3 - MAX_SHOWN_NAME_BYTES)}` : file;
  return `${shown}:${frame.line}: ${message}`;
}

/** An error raised while `frames`, innermost first, were active. */
export function runtimeError(message: Text, frames: readonly Frame[]): ScriptError {
  if (typeof message !== "string") {
    return { ...runtimeError(toDisplayText(message), frames), bytes: message };
  }
  const [prefix, shown = "", line] = position.exec(message) ?? [];
  if (shown === hostChunkName) {
    const bare = message.slice(prefix!.length);
    return { ...runtimeError("", frames), message: atScriptLine(bare, frames) };
  }
  const traceback = tracebackOf(frames);
  const files = frames.filter(isScriptFrame).map((frame) => fileOf(frame.source!));
  if (prefix !== undefined) {
    // `require` raises syntax errors of files that are not on the stack.
    const raisedByHost = frames.find((frame) => frame.source)?.source === hostSource;
    const file = files.find((name) => isShownAs(name, shown)) ?? (raisedByHost ? shown : undefined);
    if (file !== undefined) return { message, file, line: Number(line), traceback };
  }
  return { message, file: files[0], line: frames.find(isScriptFrame)?.line, traceback };
}

/** An error from compiling the chunk. */
export function syntaxError(message: string, chunk: Chunk): ScriptError {
  const line = position.exec(message)?.[2];
  return { message, file: chunk.name, line: line ? Number(line) : undefined, traceback: "" };
}

/** The error for a precompiled chunk, which could break out of the VM, or else `undefined`. */
export function bytecodeError(chunk: Chunk): ScriptError | undefined {
  if (chunk.bytes[0] !== 0x1b) return undefined;
  return syntaxError("this is Lua bytecode; only source text can run", chunk);
}

/** For an error value that is not text and has no `__tostring`. */
export function unprintableError(typeName: string): string {
  return `(error object is a ${typeName} value)`;
}

/** For a fault of the VM itself, or a limit of the JavaScript engine under it. */
export function vmFailure(error: unknown): string {
  return `the Lua VM failed: ${error instanceof Error ? error.message : String(error)}`;
}

function tracebackOf(frames: readonly Frame[]): string {
  const lines = frames.slice(0, MAX_FRAMES).flatMap(({ source, line, name, definedAt }) => {
    if (source === hostSource) return [];
    if (source === undefined) return name ? [`[native]: in function '${name}'`] : [];
    const file = fileOf(source);
    const unnamed = definedAt === 0 ? "main chunk" : `function <${file}:${definedAt}>`;
    return [`${file}:${line}: in ${name ? `function '${name}'` : unnamed}`];
  });
  if (frames.length > MAX_FRAMES) lines.push("...");
  return lines.join("\n");
}
