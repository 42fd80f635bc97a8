import { bodyStart, findAll, only, wat, wats, type List } from "@tidelock/wasm-rewriter";
import { CallInfo, Closure, LuaState, Opcode, Proto, Slot, Tag } from "../src/layout.js";
import { field, local, register, type Interpreter } from "./interpreter.js";

const { L, callInfo, constants, instruction, nextPc } = local;

const bits = (shift: number, mask: number): List =>
  wat`(i32.and (i32.shr_u ${instruction} (i32.const ${shift})) (i32.const ${mask}))`;
const constantC = wat`(i32.add ${constants} ${bits(20, 4080)})`;
const tagOf = (slot: List): List => wat`(i32.load8_u ${field(Slot.tag)} ${slot})`;
const [left, right] = [wat`(local.get $left)`, wat`(local.get $right)`];

const numberKinds = [
  { type: "i64", tag: Tag.integer, signed: "_s" },
  { type: "f64", tag: Tag.float, signed: "" },
];

/**
 * Puts the common case of the hottest instructions in front of their stock code. The compiler gave
 * integers and floats one shared path, and a call from Lua to Lua a trip through `luaD_precall`.
 */
export function addFastHandlers({ func, loops }: Interpreter, labels: readonly string[]): void {
  const [enterFunction, , dispatch] = loops.map((loop) => loop[1] as string);
  const goTo = (address: List): List => wat`
    (block (local.set $3 (i32.add (local.tee $1 ${address}) (i32.const 4))) (br ${dispatch!}))`;
  const skipOne = goTo(wat`(i32.add ${nextPc} (i32.const 4))`);

  const both = (tag: number): List => wat`
    (i32.eq (i32.or (i32.shl ${tagOf(left)} (i32.const 8)) ${tagOf(right)}) (i32.const ${tag * 257}))`;

  // On success these skip the instruction that follows, which would call a metamethod.
  const store = (type: string, tag: number, value: List): List => wat`
    (then
      (${`${type}.store`} (local.tee $result ${register.a}) ${value})
      (i32.store8 ${field(Slot.tag)} (local.get $result) (i32.const ${tag}))
      ${skipOne})`;

  const arithmetic = (operator: string, operand: List, kinds = numberKinds): List => [
    ...wats`(local.set $left ${register.b}) (local.set $right ${operand})`,
    ...kinds.map(({ type, tag }) => {
      const load = `${type}.load`;
      const value = wat`(${`${type}.${operator}`} (${load} ${left}) (${load} ${right}))`;
      return wat`(if ${both(tag)} ${store(type, tag, value)})`;
    }),
  ];

  const plusImmediate = wat`
    (i64.add (i64.load ${left}) (i64.extend_i32_s (i32.sub ${bits(24, 255)} (i32.const 127))))`;
  const addImmediate = wats`
    (if (i32.eq ${tagOf(wat`(local.tee $left ${register.b})`)} (i32.const ${Tag.integer}))
      ${store("i64", Tag.integer, plusImmediate)})`;

  // A comparison is followed by a jump, which it takes itself if its result is the bit k.
  const jump = goTo(wat`
    (i32.add (i32.add ${nextPc} (i32.const ${8 - 2 ** 26}))
      (i32.shl (i32.shr_u (i32.load ${nextPc}) (i32.const 7)) (i32.const 2)))`);
  const comparison = (operator: string): List => [
    ...wats`(local.set $left ${register.a}) (local.set $right ${register.b})`,
    ...numberKinds.map(({ type, tag, signed }) => {
      const load = `${type}.load`;
      const holds = wat`(${`${type}.${operator}${signed}`} (${load} ${left}) (${load} ${right}))`;
      return wat`(if ${both(tag)} (then (if (i32.eq ${holds} ${bits(15, 1)}) (then ${jump})) ${skipOne}))`;
    }),
  ];

  const proto = right;
  const frameBytes = wat`(local.get $result)`;
  const newCall = local.newCallInfo;
  const call = wats`
    (block $stock
      (br_if $stock (i32.ne ${tagOf(wat`(local.tee $left ${register.a})`)} (i32.const ${Tag.luaClosure})))
      (local.set $right (i32.load ${field(Closure.proto)} (i32.load ${left})))
      ;; B is 1 more than the number of arguments, or 0 if that varies.
      (br_if $stock (i32.le_u ${bits(16, 255)} (i32.load8_u ${field(Proto.parameters)} ${proto})))
      (local.set $top (i32.add ${left} ${bits(12, 4080)}))
      (local.set $result (i32.shl (i32.load8_u ${field(Proto.frameSize)} ${proto}) (i32.const 4)))
      (br_if $stock (i32.ge_u (i32.add (local.get $top) ${frameBytes}) (i32.load ${field(LuaState.stackEnd)} ${L})))
      (br_if $stock (i32.eqz (i32.load ${field(CallInfo.next)} ${callInfo})))
      (i32.store ${field(CallInfo.savedPc)} ${callInfo} ${nextPc})
      (i32.store ${field(LuaState.top)} ${L} (local.get $top))
      ;; One store sets how many results are wanted and clears the status.
      (i32.store ${field(CallInfo.wanted)} (local.tee $top (i32.load ${field(CallInfo.next)} ${callInfo}))
        (i32.and (i32.sub ${bits(24, 255)} (i32.const 1)) (i32.const 0xffff)))
      (local.set $1 (local.get $top))
      (i32.store ${field(CallInfo.func)} ${newCall} ${left})
      (i32.store ${field(CallInfo.top)} ${newCall} (i32.add (i32.add ${left} ${frameBytes}) (i32.const ${Slot.size})))
      (i32.store ${field(CallInfo.savedPc)} ${newCall} (i32.load ${field(Proto.code)} ${proto}))
      (i32.store ${field(LuaState.callInfo)} ${L} ${newCall})
      (br ${enterFunction!}))`;

  // The loop instruction that follows is done here too, as Lua does it: uncounted.
  const loopStart = wat`
    (i32.sub (i32.add ${nextPc} (i32.const 4))
      (i32.shl (i32.shr_u (i32.load ${nextPc}) (i32.const 15)) (i32.const 2)))`;
  const iterate = wats`
    (i32.store ${field(CallInfo.savedPc)} ${callInfo} ${nextPc})
    (if (call $step_iterator ${L} (local.tee $left ${register.a}) ${bits(24, 255)})
      (then
        (call $copy_slot (i32.add ${left} (i32.const 32)) (i32.add ${left} (i32.const 64)))
        ${goTo(loopStart)}))`;

  const floatsOnly = numberKinds.slice(1);
  const handlers: [number, List][] = [
    [Opcode.addImmediate, addImmediate],
    [Opcode.addConstant, arithmetic("add", constantC)],
    [Opcode.subtractConstant, arithmetic("sub", constantC)],
    [Opcode.multiplyConstant, arithmetic("mul", constantC)],
    [Opcode.add, arithmetic("add", register.c)],
    [Opcode.subtract, arithmetic("sub", register.c)],
    [Opcode.multiply, arithmetic("mul", register.c)],
    [Opcode.divide, arithmetic("div", register.c, floatsOnly)],
    [Opcode.lessThan, comparison("lt")],
    [Opcode.lessOrEqual, comparison("le")],
    [Opcode.call, call],
    [Opcode.callIterator, iterate],
  ];
  for (const [opcode, code] of handlers) {
    // An instruction's code follows the block that the dispatch leaves for it.
    const isTarget = (node: unknown): boolean =>
      Array.isArray(node) && node[0] === "block" && node[1] === labels[opcode];
    const parent = only(
      findAll(func, (node) => node.some(isTarget)),
      `code of opcode ${opcode}`,
    );
    parent.splice(parent.findIndex(isTarget) + 1, 0, ...code);
  }
  const temporaries = ["$left", "$right", "$result", "$top"];
  func.splice(bodyStart(func), 0, ...temporaries.map((name) => ["local", name, "i32"]));
}
