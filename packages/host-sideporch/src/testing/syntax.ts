import { bareMessage, createRuntime, type Runtime } from "@tidelock/core";
import { fitsSourceLimit, sourceTooLong } from "../store/script-table.js";
import { loadEngine, type EngineModule } from "../thread/engine.js";

/** A place for an editor to underline, with Sideporch's field names. Units are UTF-16. */
export interface Diagnostic {
  readonly severity: "error";
  readonly code: "syntax";
  readonly message: string;
  /** Lines and columns count from 1. */
  readonly line: number;
  readonly column: number;
  readonly end_line: number;
  readonly end_column: number;
  /** Offsets count from 0. */
  readonly start: number;
  readonly end: number;
}

/** Compiling runs on the caller's thread, and takes a few milliseconds for the longest script. */
const limits = { timeMs: 1_000 };
const compilers = new Map<string, Promise<Runtime>>();

/** Finds a script's first syntax error without running any of it. */
export async function checkSyntax(options: {
  readonly engine: EngineModule;
  readonly source: string;
}): Promise<Diagnostic[]> {
  const { source } = options;
  if (!fitsSourceLimit(source)) return [diagnose(source, 1, sourceTooLong)];
  const { url, engine } = await loadEngine(options.engine);
  if (!compilers.has(url)) compilers.set(url, createRuntime({ engine, limits }));
  const { error } = await (await compilers.get(url)!).check(source);
  return error ? [diagnose(source, error.line ?? 1, bareMessage(error))] : [];
}

/** Lua names a line and a token. Where that does not settle the place, the whole line is marked. */
function diagnose(source: string, line: number, message: string): Diagnostic {
  const lineEnd = [...source.matchAll(/\r\n?|\n\r?/g)][line - 2];
  const lineStart = lineEnd ? lineEnd.index + lineEnd[0].length : 0;
  const text = source.slice(lineStart).split(/[\r\n]/, 1)[0]!;
  const token = /near '([^]+)'$/.exec(message)?.[1] ?? "";
  const isUnique = token !== "" && text.split(token).length === 2;
  const marked = isUnique ? token : text.trim();
  const from = text.indexOf(marked);
  const to = from + marked.length;
  return {
    severity: "error",
    code: "syntax",
    message,
    line,
    column: from + 1,
    end_line: line,
    end_column: to + 1,
    start: lineStart + from,
    end: lineStart + to,
  };
}
