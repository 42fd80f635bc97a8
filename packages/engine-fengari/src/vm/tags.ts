// The values of `TValue.type`, which are those of Lua 5.3.
export const NIL = 0;
export const BOOLEAN = 1;
export const LIGHT_USERDATA = 2;
export const FLOAT = 3;
export const INTEGER = 19;
export const STRING = 20;
export const TABLE = 5;
export const LUA_FUNCTION = 6;
export const NATIVE_FUNCTION = 22;
export const NATIVE_CLOSURE = 38;
export const THREAD = 8;

/** The type without its variant, as the C API names it. */
export function basicType(tag: number): number {
  return tag & 0x0f;
}
