// The parts of Fengari that the engine uses, as the build leaves them. The names are Fengari's.
import type { Machine } from "../machine.js";
import type { LuaString } from "./string.js";
import type { Table } from "./table.js";

/** A mutable cell: a stack slot, a table's value or an upvalue. */
export class TValue {
  constructor(type: number, value: unknown);
  type: number;
  value: unknown;
  copy(): TValue;
  setfrom(other: TValue): void;
}

export interface Proto {
  mark: number;
  readonly code: readonly unknown[];
  readonly lineinfo: readonly number[];
  readonly linedefined: number;
  readonly k: readonly TValue[];
  readonly p: readonly Proto[];
  readonly locvars: readonly { varname: LuaString | null }[];
  readonly upvalues: readonly { name: LuaString }[];
  readonly source: LuaString | null;
}

export class LClosure {
  constructor(L: Thread, upvalueCount: number);
  mark: number;
  /** Null, like the upvalues, while the closure is being made. */
  p: Proto | null;
  readonly upvals: (TValue | undefined)[];
}

export interface CClosure {
  mark: number;
  readonly upvalue: readonly TValue[];
}

export interface CallInfo {
  readonly func: TValue | undefined;
  readonly funcOff: number;
  readonly previous: CallInfo | null;
  /** Null for a native function. */
  readonly l_code: Proto["code"] | null;
  readonly l_savedpc: number;
  /** The size of the string that this call is building. */
  bufferBytes: number;
}

export interface Thread {
  mark: number;
  readonly stack: (TValue | undefined)[];
  top: number;
  readonly ci: CallInfo;
  readonly base_ci: CallInfo;
  status: number;
  /** How many active calls cannot yield. */
  nny: number;
  nCcalls: number;
  errfunc: number;
  errorJmp: unknown;
  readonly l_G: {
    machine: Machine;
    id_counter: number;
    readonly l_registry: TValue;
    readonly mt: (Table | null | undefined)[];
  };
}

export type NativeFunction = (L: Thread) => number;
export type Library = Readonly<Record<string, NativeFunction>>;

export class lua_Debug {
  i_ci: CallInfo;
  name: Uint8Array | null;
}

export const LUA_OK: number;
export const LUA_YIELD: number;
export const LUA_MULTRET: number;
export const LUA_RIDX_GLOBALS: number;

export function lua_newstate(): Thread;
export function stack_init(L: Thread): void;
export function luaD_shrinkstack(L: Thread): void;

export function lua_gettop(L: Thread): number;
export function lua_settop(L: Thread, index: number): void;
export function lua_pop(L: Thread, count: number): void;
export function lua_insert(L: Thread, index: number): void;
export function lua_checkstack(L: Thread, count: number): boolean;
export function lua_xmove(from: Thread, to: Thread, count: number): void;
export function lua_pushboolean(L: Thread, value: boolean): void;
export function lua_pushinteger(L: Thread, value: number): void;
export function lua_pushnumber(L: Thread, value: number): void;
export function lua_pushliteral(L: Thread, text: string): void;
export function lua_pushcclosure(L: Thread, native: NativeFunction, upvalueCount: number): void;
export function lua_tolstring(L: Thread, index: number): Uint8Array | null;
export function lua_tothread(L: Thread, index: number): Thread | null;
export function lua_upvalueindex(index: number): number;
export function lua_concat(L: Thread, count: number): void;
export function lua_error(L: Thread): never;
export function lua_getinfo(L: Thread, what: string, record: lua_Debug): number;
export function lua_resume(L: Thread, from: Thread | null, count: number): number;
/** With no `next`, it returns, and so must its caller. */
export function lua_yieldk(
  L: Thread,
  count: number,
  context: 0,
  next: NativeFunction | null,
): number;
export function lua_callk(
  L: Thread,
  count: number,
  results: number,
  context: 0,
  next: NativeFunction,
): void;

export function luaL_argcheck(L: Thread, holds: boolean, index: number, message: string): void;
export function luaL_checktype(L: Thread, index: number, type: number): void;
export function luaL_checkoption(
  L: Thread,
  index: number,
  fallback: string,
  options: readonly Uint8Array[],
): number;
export function luaL_checkstack(L: Thread, count: number, message: string): void;
export function luaL_callmeta(L: Thread, index: number, event: string): boolean;
export function luaL_tolstring(L: Thread, index: number): Uint8Array;
export function luaL_typename(L: Thread, index: number): Uint8Array;
export function luaL_where(L: Thread, level: number): void;
export function luaL_loadbufferx(
  L: Thread,
  source: Uint8Array,
  size: number,
  name: Uint8Array,
  mode: string,
): number;

export const base_funcs: Library;
export const co_funcs: Library;
export const mathlib: Library;
export const strlib: Library;
export const tab_funcs: Library;
/** The `utf8` library. */
export const funcs: Library;
export const UTF8PATT: Uint8Array;
export const db_getinfo: NativeFunction;
