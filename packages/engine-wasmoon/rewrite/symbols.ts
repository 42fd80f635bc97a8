import type { List, Module } from "@tidelock/wasm-rewriter";

/** wasmoon 1.16.0's `glue.wasm`. Every index, address and offset in this package belongs to it. */
export const PINNED_SHA256 = "95f3f19ddb740125883bc41d5ec670cd0828e7b58c8bdad385323cbff497b55c";

/** The binary has no names. These are the unexported functions that we use, by their C names. */
const internals = {
  l_alloc: 135,
  boxgc: 140,
  prepbuffsize: 85,
  luaL_error: 93,
  luaB_dofile: 146,
  ipairsaux: 150,
  luaB_loadfile: 151,
  luaB_load: 152,
  luaB_next: 154,
  luaB_print: 159,
  luaB_setmetatable: 166,
  auxresume: 207,
  luaB_yield: 212,
  luaB_yieldable: 213,
  db_debug: 216,
  db_getinfo: 220,
  luaG_typeerror: 243,
  luaG_runerror: 246,
  getobjname: 247,
  luaG_traceexec: 253,
  luaD_throw: 255,
  luaD_rawrunprotected: 256,
  luaD_reallocstack: 257,
  luaD_hookcall: 262,
  luaD_tryfuncTM: 263,
  luaD_poscall: 264,
  precallC: 265,
  luaD_precall: 266,
  luaD_callnoyield: 268,
  dumpFunction: 278,
  dumpString: 279,
  luaC_barrierback_: 288,
  luaC_newobj: 290,
  freeobj: 292,
  luaC_step: 301,
  luaC_fullgc: 303,
  llex: 345,
  setseed: 354,
  math_random: 376,
  math_randomseed: 377,
  tryagain: 379,
  luaM_malloc_: 384,
  luaS_newlstr: 456,
  luaS_createlngstrobj: 457,
  str_dump: 462,
  str_rep: 475,
  luaH_resize: 497,
  luaH_newkey: 498,
  luaH_get: 499,
  luaH_new: 501,
  luaH_getint: 503,
  luaH_getshortstr: 504,
  luaH_getstr: 505,
  luaH_finishset: 506,
  luaH_getn: 507,
  sort: 517,
  sort_comp: 518,
  luaT_gettm: 519,
  luaT_callTMres: 522,
  loadFunction: 528,
  luaV_finishset: 544,
  luaV_execute: 548,
  clock: 557,
  time: 558,
  memcmp: 589,
  snprintf: 595,
  strchr: 597,
  claim_more_memory: 629,
};

/** Functions lie in the order of their source files, so a file is a range of indices. */
const files = {
  baselib: [143, 170],
  dblib: [216, 233],
  mathlib: [355, 377],
  iolib: [309, 339],
  loadlib: [385, 397],
  oslib: [408, 421],
  strlib: [460, 494],
  tablib: [509, 518],
  utf8lib: [532, 539],
  libc: [551, 657],
} as const;

export type SourceFile = keyof typeof files;

/** The functions of some source files. */
export type FunctionsOf = (...names: SourceFile[]) => List[];

/** Gives functions their C names, so that the other steps can speak of them. */
export function nameFunctions(module: Module): FunctionsOf {
  const byIndex = module.all("func");
  const names = new Map(
    Object.entries(internals).map(([name, index]) => [`$${index}`, `$${name}`]),
  );
  for (const [, name, target] of module.all("export") as [string, string, string[]][]) {
    if (target[0] === "func") names.set(target[1]!, `$${name.slice(1, -1)}`);
  }
  for (const [, , name, declared] of module.all("import") as [string, string, string, string[]][]) {
    names.set(declared[1]!, `$${name.slice(1, -1)}`);
  }
  module.rename("func", names);
  module.rename("global", new Map([["$global$0", "$stack_pointer"]]));
  return (...wanted) => wanted.flatMap((file) => byIndex.slice(files[file][0], files[file][1] + 1));
}
