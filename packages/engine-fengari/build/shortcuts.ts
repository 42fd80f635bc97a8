import type { ModuleEditor, Modules } from "./module-editor.js";

/** Clears stack slots by assignment, since `delete` is a call into the JavaScript runtime. */
export function avoidDelete(module: ModuleEditor): void {
  module.rewriteAll((_, code) =>
    /^delete (L|from)\.stack\[/.test(code)
      ? code.replace(/^delete (.*);$/, "$1 = undefined;")
      : undefined,
  );
}

/** Cheaper ways to the same results, which pay for the metering. */
export function takeShortcuts(edit: Modules): void {
  edit("defs").replace(
    "to_luastring",
    "let len = str.length;",
    "const ascii = tidelock.fromAscii(str); if (ascii) return cache ? (to_luastring_cache[str] = ascii) : ascii; $&",
  );
  edit("lvm").replace(
    "settable",
    "let slot = ltable.luaH_get(L, h, key);",
    "$& if (!slot.ttisnil() && !val.ttisnil()) return slot.setfrom(val);",
  );
}
