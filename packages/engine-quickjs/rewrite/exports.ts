import { wat, wats, type List, type Module } from "@tidelock/wasm-rewriter";
import { Class, JSContext, JSObject, JSRuntime, Slot, Tag } from "../src/layout.js";
import { boxed, context, exception, runtime, tagged, undefinedValue } from "./edit.js";

const CALL_CONSTRUCTOR = 1;
const CALL_COPY_ARGUMENTS = 2;

const result = wat`(i32.const ${Slot.result})`;
const object = (local: string): List => boxed(Tag.object, wat`(local.get ${local})`);

/**
 * The functions that `src/vm.ts` declares. They pass pointers and addresses of values, because a
 * 64-bit value would reach JavaScript as a slow `bigint`.
 */
export function addExports(module: Module): void {
  const hostCall = module.pointerTo("$host_call");
  const rejectionTracker = module.pointerTo("$track_rejection");
  module.add(wats`
    (func (export "create")
      (i32.store (i32.const ${Slot.runtime}) (call $JS_NewRuntime))
      (i32.store (i32.const ${Slot.context}) (call $QTS_NewContext ${runtime} (i32.const 0)))
      (i32.store offset=${JSRuntime.rejectionTracker} ${runtime} (i32.const ${rejectionTracker})))

    (func (export "heapEnd") (result i32) (call $sbrk (i32.const 0)))
    (func (export "collect") (call $JS_RunGCInternal ${runtime} (i32.const 1)))

    (func $track_rejection (param i32 i64 i64 i32 i32)
      (call $host.rejection (i32.wrap_i64 (local.get 1)) (local.get 3)))

    (func $host_call (param i32 i64) (param $count i32) (param $arguments i32) (param i32)
      (param $data i32) (result i64)
      (call $host.call (i32.load (local.get $data)) (local.get $count) (local.get $arguments))
      (if (global.get $stopping) (then (call $throw_stop) (return ${exception})))
      (call $take ${result}))

    (func $take (param $address i32) (result i64)
      (i64.load (local.get $address))
      (i64.store (local.get $address) ${undefinedValue}))

    (func $give (param $value i64) (result i32)
      (i64.store ${result} (local.get $value))
      (i64.ne (local.get $value) ${exception}))`);
  addValueExports(module, hostCall);
  addRunExports(module);
}

function addValueExports(module: Module, hostCall: number): void {
  // The payload of an exception is 0, so each of these gives 0 if the VM is out of memory.
  module.add(wats`
    (func (export "allocate") (param $size i32) (result i32)
      (call $js_malloc ${context} (local.get $size)))

    (func $deallocate (export "deallocate") (param $block i32)
      (call $js_def_free (i32.add ${runtime} (i32.const 16)) (local.get $block)))

    (func (export "clear") (param $address i32)
      (call $JS_FreeValue ${context} (call $take (local.get $address))))

    (func (export "releaseObject") (param $object i32)
      (call $JS_FreeValue ${context} ${object("$object")}))

    (func (export "newString") (param $length i32) (param $is_wide i32) (result i32)
      (call $js_alloc_string ${context} (local.get $length) (local.get $is_wide)))

    (func (export "newAtom") (param $string i32) (result i32)
      (call $JS_NewAtomStr ${runtime} (local.get $string)))

    (func (export "releaseAtom") (param $atom i32) (call $JS_FreeAtom ${context} (local.get $atom)))

    (func (export "newObject") (result i32) (i32.wrap_i64 (call $JS_NewObject ${context})))

    (func (export "newObjectOfShape") (param $shape i32) (result i32)
      (i32.store (local.get $shape) (i32.add (i32.load (local.get $shape)) (i32.const 1)))
      (i32.wrap_i64
        (call $JS_NewObjectFromShape
          ${context} (local.get $shape) (i32.const ${Class.object}) (i32.const 0))))

    (func (export "newError") (result i32)
      (i32.wrap_i64 (call $JS_NewObjectClass ${context} (i32.const ${Class.error}))))

    (func (export "addProperty") (param $object i32) (param $atom i32) (param $flags i32) (result i32)
      (local $address i32)
      (if (local.tee $address
            (call $add_property ${context} (local.get $object) (local.get $atom) (local.get $flags)))
        (then (i64.store (local.get $address) ${undefinedValue})))
      (local.get $address))

    (func (export "newArray") (param $length i32) (result i32)
      (local $array i32)
      (local.set $array (i32.wrap_i64 (call $JS_NewArray ${context})))
      (if (i32.or (i32.eqz (local.get $array)) (i32.eqz (local.get $length)))
        (then (return (local.get $array))))
      (if (call $expand_fast_array ${context} (local.get $array) (local.get $length))
        (then (call $JS_FreeValue ${context} ${object("$array")}) (return (i32.const 0))))
      ;; Zeros are valid values: each is the number 0.
      (memory.fill (i32.load offset=${JSObject.elements} (local.get $array))
        (i32.const 0) (i32.shl (local.get $length) (i32.const 3)))
      (i32.store offset=${JSObject.count} (local.get $array) (local.get $length))
      (i32.store (i32.load offset=${JSObject.properties} (local.get $array)) (local.get $length))
      (local.get $array))

    (func (export "newFunction") (param $id i32) (result i32)
      (i64.store ${result} (i64.extend_i32_u (local.get $id)))
      (i32.wrap_i64
        (call $JS_NewCFunctionData ${context} (i32.const ${hostCall})
          (i32.const 0) (i32.const 0) (i32.const 1) ${result})))

    (func (export "newPromise") (result i32)
      (i32.wrap_i64 (call $JS_NewPromiseCapability ${context} (i32.const ${Slot.resolvers}))))`);
}

function addRunExports(module: Module): void {
  const job = (offset: number): List => wat`(i32.load offset=${offset} (local.get $job))`;
  const [previous, next, realm, run, count] = [job(0), job(4), job(8), job(12), job(16)];
  const jobArguments = wat`(i32.add (local.get $job) (i32.const 24))`;
  module.add(wats`
    (func (export "compile") (param $source i32) (param $length i32) (param $name i32)
      (param $flags i32) (result i32)
      (call $give
        (call $JS_EvalInternal ${context} (i64.load offset=${JSContext.globalObject} ${context})
          (local.get $source) (local.get $length) (local.get $name) (local.get $flags)
          (i32.const -1))))

    (func (export "evaluate") (result i32)
      (call $give (call $JS_EvalFunction ${context} (call $take ${result}))))

    (func (export "call") (param $callee i32) (param $this i32) (param $count i32)
      (param $arguments i32) (result i32)
      (call $give
        (call $JS_CallInternal ${context} ${object("$callee")}
          (select ${object("$this")} ${undefinedValue} (local.get $this)) ${undefinedValue}
          (local.get $count) (local.get $arguments) (i32.const ${CALL_COPY_ARGUMENTS}))))

    (func (export "construct") (param $callee i32) (param $count i32) (param $arguments i32)
      (result i32)
      (call $give
        (call $JS_CallInternal ${context}
          ${object("$callee")} ${object("$callee")} ${object("$callee")}
          (local.get $count) (local.get $arguments)
          (i32.const ${CALL_CONSTRUCTOR | CALL_COPY_ARGUMENTS}))))

    (func (export "raise") (param $address i32)
      (call $JS_Throw ${context} (call $take (local.get $address))))

    (func (export "takeException") (param $address i32)
      (i64.store (local.get $address) (i64.load offset=${JSRuntime.exception} ${runtime}))
      (i64.store offset=${JSRuntime.exception} ${runtime} ${tagged(Tag.uninitialized)}))

    (func (export "nextJob") (param $runs i32) (result i32)
      (local $job i32) (local $value i64) (local $left i32)
      (local.set $job (i32.load offset=${JSRuntime.jobList + 4} ${runtime}))
      (i32.store offset=4 ${previous} ${next})
      (i32.store ${next} ${previous})
      (if (local.get $runs)
        (then
          (local.set $value
            (call_indirect (param i32 i32 i32) (result i64) ${realm} ${count} ${jobArguments} ${run}))
          (call $JS_FreeValue ${context} (local.get $value))))
      (local.set $left ${count})
      (loop $arguments
        (if (local.get $left)
          (then
            (local.set $left (i32.sub (local.get $left) (i32.const 1)))
            (call $JS_FreeValue ${context}
              (i64.load (i32.add ${jobArguments} (i32.shl (local.get $left) (i32.const 3)))))
            (br $arguments))))
      (call $JS_FreeContext ${realm})
      (call $deallocate (local.get $job))
      (i64.ne (local.get $value) ${exception}))`);
}
