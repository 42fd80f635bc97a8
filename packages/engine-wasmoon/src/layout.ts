// Where things are in the VM's memory. The rewrite and the adapter both read it from here.
// Struct offsets follow Lua 5.4's headers on a 32-bit target.

export const LuaState = {
  top: 12,
  global: 16,
  callInfo: 20,
  stackEnd: 24,
  stack: 28,
  baseCallInfo: 52,
  errorHandler: 92,
  nativeCalls: 96,
  hookMask: 112,
} as const;

export const GlobalState = {
  debt: 12,
  white: 76,
  noEmergency: 79,
  objects: 88,
  toBeFinalized: 120,
  mainThread: 164,
} as const;

export const CallInfo = {
  func: 0,
  top: 4,
  previous: 8,
  next: 12,
  savedPc: 16,
  trap: 20,
  wanted: 32,
} as const;

/** The header of everything that the collector manages. */
export const Header = { next: 0, tag: 4, marks: 5 } as const;

export const Mark = { whites: 24, black: 32 } as const;

/** A value and its tag: a stack slot, an array item, or the start of a hash node. */
export const Slot = { tag: 8, size: 16 } as const;
export const HashNode = { keyTag: 9, key: 16, size: 24 } as const;

export const Table = {
  flags: 6,
  log2Nodes: 7,
  arrayLimit: 8,
  array: 12,
  nodes: 16,
  lastFree: 20,
  metatable: 24,
} as const;

export const TableFlag = {
  /** Ours; Lua leaves this bit alone. */
  list: 64,
  /** The array is as long as the power of two above `arrayLimit`. */
  limitIsHint: 128,
} as const;

export const LuaString = {
  shortLength: 7,
  /** Ours: a long string does not use `shortLength`, so it remembers there whether it is ASCII. */
  asciiMemo: 7,
  hash: 8,
  longLength: 12,
  bytes: 16,
  /** The header and a final NUL. */
  overhead: 17,
  /** Strings up to this length are interned. */
  maxShortLength: 40,
} as const;

export const Lexer = { line: 4 } as const;
export const Closure = { func: 12, proto: 12, upvalues: 16 } as const;
export const Proto = { parameters: 6, frameSize: 8, code: 52, source: 76 } as const;

/** `luaL_Buffer`, and the userdata that owns its bytes once they outgrow the C stack. */
export const Buffer = { bytes: 0, capacity: 4, length: 8 } as const;
export const Box = { block: 16, size: 20 } as const;

/** Pseudo-indices of the C API. */
export const Index = {
  registry: -1_001_000,
  firstUpvalue: -1_001_001,
  secondUpvalue: -1_001_002,
} as const;

/** `lua_Debug`. */
export const DebugInfo = {
  name: 4,
  source: 16,
  line: 24,
  definedAt: 28,
  callInfo: 104,
} as const;

export const Tag = {
  nil: 0,
  /** Kinds of nil: an unused entry of a table, and a key that it lacks. */
  empty: 16,
  absent: 32,
  false: 1,
  true: 17,
  lightUserdata: 2,
  integer: 3,
  float: 19,
  shortString: 68,
  longString: 84,
  table: 69,
  luaClosure: 70,
  nativeFunction: 22,
  nativeClosure: 102,
  /** Masks the basic type, which is 0 for every kind of nil. */
  typeMask: 15,
  collectable: 64,
} as const;

export const Type = {
  lightUserdata: 2,
  string: 4,
  table: 5,
  function: 6,
  userdata: 7,
} as const;

export const Opcode = {
  addImmediate: 21,
  addConstant: 22,
  subtractConstant: 23,
  multiplyConstant: 24,
  add: 34,
  subtract: 35,
  multiply: 36,
  divide: 39,
  lessThan: 58,
  lessOrEqual: 59,
  call: 68,
  callIterator: 76,
  varargPrep: 81,
  mask: 0x7f,
  /** The size of an instruction. */
  bytes: 4,
} as const;

export const Status = { ok: 0, yield: 1, memoryError: 4 } as const;

/** Fixed addresses. The stock binary leaves everything below `staticsStart` unused. */
export const Address = {
  mainThread: 4,
  /** The compiled set-up script, which the registry keeps until it has run. */
  setupFunction: 8,
  /** How far the compiler has got, for errors that Lua gives no line. */
  compiledLine: 12,
  /** A slot that holds the function given to `setWideLength`, or nil. */
  wideLength: 16,
  usedBytes: 32,
  peakBytes: 36,
  isSeeded: 40,
  resultCount: 44,
  pages: 48,
  freeLists: 52,
  literals: 192,
  /** Short strings and structs on their way between the host and the VM. */
  scratch: 384,
  staticsStart: 1024,
  /** What a table gives for a key that it lacks. */
  absentKey: 11_560,
  /** The C library's end of heap. */
  heapEnd: 31_452,
  staticsEnd: 35_136,
  /** The C stack grows down from here. */
  heapStart: 1_083_712,
} as const;

export const Memory = {
  pageBytes: 65_536,
  initialPages: 18,
  /** Addresses stay positive as signed 32-bit numbers. */
  maxPages: 32_767,
  scratchBytes: Address.staticsStart - Address.scratch,
} as const;

/** What a host function can answer in place of its number of results. */
export const HostAnswer = { error: -1, wait: -2, stop: -3 } as const;

export const Halt = { memory: 0, string: 1 } as const;

/** The native functions that `push_native` makes. */
export const Native = {
  hostFunction: 0,
  printer: 1,
  markList: 2,
  guardAscii: 3,
  setWideLength: 4,
} as const;
