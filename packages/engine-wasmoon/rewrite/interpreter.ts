import { bodyStart, expect, findAll, match, matches, only } from "@tidelock/wasm-rewriter";
import { replace, wat, wats, type List, type Module } from "@tidelock/wasm-rewriter";
import { Address, CallInfo, LuaState, Slot } from "../src/layout.js";

const OPCODES = 83;

/** The locals of `luaV_execute`, as they stand at the head of its dispatch loop. */
export const local = {
  L: wat`(local.get $0)`,
  /** The address of the instruction to run. Once it is fetched, the instruction itself. */
  instruction: wat`(local.get $1)`,
  nextPc: wat`(local.get $3)`,
  base: wat`(local.get $6)`,
  callInfo: wat`(local.get $7)`,
  constants: wat`(local.get $12)`,
  /** At the head of the outermost loop, the call to start. */
  newCallInfo: wat`(local.get $1)`,
};

const slotAt = (shift: number): List => wat`
  (i32.add ${local.base} (i32.and (i32.shr_u ${local.instruction} (i32.const ${shift})) (i32.const 4080)))`;

/** The stack slots that the current instruction's operands name. */
export const register = { a: slotAt(3), b: slotAt(12), c: slotAt(20) };

export const field = (offset: number): string => `offset=${offset}`;

/** `luaV_execute`, and the parts of it that the steps work on. */
export interface Interpreter {
  readonly func: List;
  readonly dispatch: List;
  /** The loop that goes round once for each instruction, and the two around it, for calls. */
  readonly loops: List[];
}

export function findInterpreter(module: Module): Interpreter {
  const isDispatch = (node: List): boolean =>
    node[0] === "br_table" && new Set(node.slice(1, -1)).size === OPCODES;
  const dispatch = only(findAll(module.fields, isDispatch), "dispatch on 83 opcodes");
  const func = module.func("$luaV_execute");
  const loops = findAll(func, (node) => node[0] === "loop" && findAll(node, isDispatch).length > 0);
  expect(loops.length === 3, "three loops around the dispatch");
  const fetch = wat`(local.tee $1 (i32.load ${local.instruction}))`;
  only(matches(dispatch, fetch), "fetch of the instruction");
  return { func, dispatch, loops };
}

/** Counts instructions. The function then gives 1 if it has left only to be entered again. */
export function addFuel({ func, loops }: Interpreter): void {
  const { L, callInfo, instruction, nextPc } = local;
  const frame = only(matches(func, wat`(local.tee $14 (i32.sub _ (i32.const 48)))`), "C frame");
  const frameEnd = wat`(i32.add (local.get ${frame[1]!}) (i32.const 48))`;

  only(matches(func, wat`(return)`), "return").push(wat`(i32.const 0)`);
  const firstLocal = func.findIndex((part) => part[0] === "local");
  func.splice(firstLocal, 0, wat`(result i32)`);
  expect(
    match(func.at(-1)!, wat`(unreachable)`) && bodyStart(func) > firstLocal,
    "no fall-through",
  );

  const spend = wats`
    (if (i32.eqz (global.get $fuel))
      (then
        (i32.store ${field(CallInfo.savedPc)} ${callInfo} ${nextPc})
        (call $refuel ${L})
        ;; Entering again would repeat a debug hook.
        (if (i32.eqz (i32.load ${field(LuaState.hookMask)} ${L}))
          (then
            (i32.store ${field(CallInfo.savedPc)} ${callInfo} ${instruction})
            (global.set $stack_pointer ${frameEnd})
            (return (i32.const 1))))
        (local.set $6 (i32.add (i32.load ${callInfo}) (i32.const ${Slot.size})))))
    (global.set $fuel (i32.sub (global.get $fuel) (i32.const 1)))`;
  loops.at(-1)!.splice(2, 0, ...spend);

  // Lua's count hook does not see the instruction that sets up a vararg function, so nor do we.
  const hooked = wat`(if _ (then (call $luaD_hookcall ...) (i32.store offset=100 ...) ...))`;
  const afterVarargs = only(matches(func, hooked), "end of OP_VARARGPREP");
  const refund = wat`
    (global.set $fuel (i32.add (global.get $fuel) (i32.eqz (global.get $stopped))))`;
  replace(afterVarargs, ["block", refund, [...afterVarargs]]);
}

/** Division by zero and a new table can fail without the line having been recorded. */
export function recordLines({ func }: Interpreter): void {
  const { L, callInfo, nextPc } = local;
  const savePc = wat`(i32.store ${field(CallInfo.savedPc)} ${callInfo} ${nextPc})`;
  const divisionErrors = [8806, 3110].flatMap((message) =>
    matches(func, wat`(call $luaG_runerror _ (i32.const ${message}) _)`),
  );
  expect(divisionErrors.length === 4, "four checks for division by zero");
  for (const call of divisionErrors) {
    replace(call, wat`(block ${savePc} (call $protect_frame ${L}) ${call})`);
  }
  const newTable = only(matches(func, wat`(call $luaH_new _)`), "OP_NEWTABLE");
  replace(newTable, wat`(block (result i32) ${savePc} ${newTable})`);
}

/** Lets `setWideLength` take over `#`. */
export function addWideLength({ func }: Interpreter): void {
  const measures = (node: List): boolean =>
    node[0] === "block" &&
    match(node.at(-1)!, wat`(call $luaT_callTMres _ _ ?v ?v _)`) !== undefined;
  const length = only(findAll(func, measures), "OP_LEN");
  const tryWide = wat`
    (if (i32.load8_u (i32.const ${Address.wideLength + Slot.tag}))
      (then (br_if ${length[1]!} (call $try_wide_length ${local.L} ${register.b} ${register.a}))))`;
  length.splice(2, 0, tryWide);
}
