import { readFileSync, realpathSync } from "node:fs";
import { join, sep } from "node:path";
import { stockWasmoon } from "./stock-wasmoon.js";

type Handler = (event: unknown) => unknown;

export interface StockTilde {
  emit(name: string, payload: unknown): void;
  close(): void;
}

const prelude = `
local readModule = readModule
package.searchers[2] = function(name)
  local source = readModule(name)
  return source and assert(load(source, "@" .. name, "t"))
end
io, os, debug, utf8, dofile, loadfile, rawset, _G.readModule = nil
coroutine.create, coroutine.wrap, coroutine.resume = nil
package.path, package.cpath, package.searchpath, package.loadlib = nil`;

/**
 * The part of a Tilde host that the benchmarks use, written straight on stock wasmoon. It does
 * less than ours, which favours it: no UTF-16, no queue, no argument checks, no time limit.
 */
export async function loadStockTilde(folder: string): Promise<StockTilde> {
  const root = realpathSync.native(folder) + sep;
  const handlers = new Map<string, Handler[]>();
  const read = (file: string): string | undefined => {
    const path = realpathSync.native(join(root, file));
    return path.startsWith(root) ? readFileSync(path, "utf8") : undefined;
  };
  const lua = await stockWasmoon(
    {
      readModule: (name: string) => read(`${name.replaceAll(".", "/")}.lua`),
      events: {
        on(name: string, handler: Handler) {
          if (!handlers.has(name)) handlers.set(name, []);
          return handlers.get(name)!.push(handler);
        },
      },
    },
    256 * 2 ** 20,
  );
  for (const source of [prelude, read("keybind.lua")!, read("init.lua")!]) lua.doStringSync(source);
  return {
    emit: (name, payload) => handlers.get(name)?.forEach((handler) => handler(payload)),
    close: () => lua.global.close(),
  };
}
