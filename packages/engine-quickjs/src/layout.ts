// The memory of the pinned QuickJS build, as both the rewrite and the engine read it.
// Offsets are in bytes and are named after the fields in quickjs.c.

/** A value is 8 bytes: a payload, then one of these tags. Any other tag is part of a float. */
export const Tag = {
  bigInt: -9,
  symbol: -8,
  string: -7,
  rope: -6,
  bytecode: -2,
  object: -1,
  int: 0,
  boolean: 1,
  null: 2,
  undefined: 3,
  uninitialized: 4,
  exception: 6,
  shortBigInt: 7,
} as const;

export const VALUE_BYTES = 8;

/** A float is stored with this taken off its high word. */
export const FLOAT_TAG_ADDEND = 0x7ff80000 - Tag.bigInt + 1;

export const Class = {
  object: 1,
  array: 2,
  error: 3,
  date: 10,
  bytecodeFunction: 13,
  generatorFunction: 16,
  regExp: 18,
  firstTypedArray: 21,
  uint8Array: 23,
  lastTypedArray: 32,
  map: 35,
  set: 36,
  proxy: 50,
  promise: 51,
  asyncFunction: 54,
  asyncGeneratorFunction: 58,
} as const;

/** Property names that every runtime has, by their fixed numbers. */
export const Atom = {
  fileName: 51,
  lineNumber: 52,
  message: 54,
  stack: 57,
  name: 58,
  constructor: 64,
} as const;

export const Property = { hidden: 3, enumerable: 4, ordinary: 7, kind: 48, accessor: 16 } as const;
export const PromiseState = { pending: 0, fulfilled: 1, rejected: 2 } as const;

export const JSRuntime = {
  mallocSize: 20,
  atomArray: 56,
  classArray: 68,
  gcThreshold: 108,
  stackLimit: 128,
  exception: 136,
  uncatchable: 144,
  stackFrame: 148,
  rejectionTracker: 160,
  jobList: 168,
} as const;
export const JSContext = { runtime: 16, globalObject: 208, randomState: 224 } as const;
export const JSClass = { name: 4, call: 16, bytes: 24 } as const;
export const JSObject = {
  flags: 5,
  classId: 6,
  shape: 20,
  properties: 24,
  data: 32,
  elements: 36,
  count: 40,
} as const;
export const FAST_ARRAY_FLAG = 8;
export const JSShape = { hashMask: 24, count: 32, prototype: 44, properties: 48 } as const;
export const JSString = { length: 4, hash: 8, characters: 16 } as const;
export const JSStringRope = { length: 4, isWide: 8, left: 16, right: 24 } as const;
export const JSBigInt = { length: 4, limbs: 8 } as const;
export const JSMapState = { records: 4, count: 12 } as const;
export const JSMapRecord = { isEmpty: 4, link: 8, key: 24, value: 32 } as const;
export const JSPromiseData = { state: 0, result: 24 } as const;
export const JSStackFrame = { previous: 0, callee: 8, pc: 28, mode: 36 } as const;
export const JSFunctionBytecode = {
  code: 20,
  codeLength: 24,
  name: 28,
  file: 68,
  linesLength: 76,
  lines: 80,
} as const;

/** Fixed places, below the VM's own data, through which the host and the VM pass values. */
export const Slot = {
  runtime: 512,
  context: 516,
  /** What a call, a compilation or a host function gave. */
  result: 520,
  /** The resolve function of a new promise, then its reject function. */
  resolvers: 528,
  /** The last value thrown that is not an `Error`, for comparing only. */
  thrown: 544,
  /** The bytecode that threw it, which this slot keeps alive, and the place in it. */
  thrownBy: 552,
  thrownAt: 560,
  /** What the host is passing to a call. */
  argument: 568,
  /** The result of the unit's own function, and then the error that ended the unit. */
  outcome: 576,
  /** A value on its way into the VM. */
  incoming: 584,
  /** The allocator's freed blocks: their total size, and a list for each size. */
  spareBytes: 592,
  spareLists: 596,
} as const;

/** Static data ends here. The C stack grows down from `HEAP_START`, and the heap up. */
export const DATA_END = 90_208;
export const HEAP_START = 5_333_088;

export const PAGE_BYTES = 65_536;
export const INITIAL_PAGES = 128;
export const MAX_PAGES = 32_767;

/** A traceback shows this many calls. */
export const MAX_FRAMES = 20;

/** Why the VM refused an allocation. */
export const Refusal = { memory: 0, string: 1 } as const;

/** Flags of `compile`. Like an indirect `eval`, a script keeps its `let` and `const` to itself. */
export const Compile = { expression: 3 | 32, script: 3 | 32 | 128 } as const;
