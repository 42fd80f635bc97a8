/**
 * The memory estimate, in bytes. These are close to what 64-bit Lua allocates for the same things,
 * so that one cap suits a script on any engine.
 */
export const sizes = {
  /** A place on a stack or in a table's array part. */
  slot: 16,
  /** A key and its value, with a share of the spare room that a hash table keeps. */
  node: 28,
  table: 56,
  /** A string, before its bytes, with its place in Lua's table of strings. */
  string: 40,
  closure: 32,
  upvaluePointer: 8,
  upvalue: 40,
  thread: 200,
  /** A thread and its first stack. */
  newThread: 904,
  call: 64,
  prototype: 128,
  /** An instruction, a constant, a local's name or an upvalue's. Lua's instructions take 5. */
  prototypeItem: 16,
  matchState: 600,
} as const;

/** The most that a closure can add, which is when it shares no upvalue. */
export function closureBytes(upvalueCount: number): number {
  return sizes.closure + upvalueCount * (sizes.upvaluePointer + sizes.upvalue);
}
