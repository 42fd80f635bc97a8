;; Calls from scripts to the host, and waiting for their answers.

;; These give a number of results, or a HostAnswer. They may leave a throw behind.
(import "host" "call" (func $host.call (param i32 i32 i32) (result i32)))
(import "host" "answer" (func $host.answer (param i32) (result i32)))
(import "host" "print" (func $host.print (param i32 i32) (result i32)))

;; Set while a yield carries a wait for the host out through the script's own coroutines.
(global $waiting (mut i32) (i32.const 0))
;; Whether every thread between the running one and the host can yield.
(global $resumers_can_yield (mut i32) (i32.const 1))

(func $running_function (param $L i32) (result i32)
  (i32.load offset=CallInfo.func (i32.load offset=LuaState.callInfo (local.get $L))))

(func $first_upvalue (param $L i32) (result i32)
  (i32.load offset=Closure.upvalues (i32.load (call $running_function (local.get $L)))))

(func $can_wait (param $L i32) (result i32)
  (i32.and (global.get $resumers_can_yield) (call $lua_isyieldable (local.get $L))))

(func $host_function (param $L i32) (result i32)
  (call $act_on_answer (local.get $L)
    (call $host.call (local.get $L) (call $first_upvalue (local.get $L)) (call $can_wait (local.get $L)))))

(func $continue_host_function (param $L i32) (param $status i32) (param $context i32) (result i32)
  (call $act_on_answer (local.get $L) (call $host.answer (local.get $L))))

(func $act_on_answer (param $L i32) (param $answer i32) (result i32)
  (if (i32.ge_s (local.get $answer) (i32.const 0))
    (then
      ;; Copying in never collects, so that no finalizer runs in the middle of it.
      (if (i32.gt_s (i32.load offset=GlobalState.debt (i32.load offset=LuaState.global (local.get $L))) (i32.const 0))
        (then (call $luaC_step (local.get $L))))
      (return (local.get $answer))))
  (if (i32.eq (local.get $answer) (i32.const HostAnswer.stop)) (then (call $throw_stop (local.get $L))))
  (if (i32.eq (local.get $answer) (i32.const HostAnswer.error)) (then (return (call $lua_error (local.get $L)))))
  (global.set $waiting (i32.const 1))
  (call $lua_yieldk (local.get $L) (i32.const 0) (i32.const 0) (i32.const &continue_host_function)))

;; `lua_resume` as the coroutine library calls it. If the coroutine waits, so does its resumer.
(func $resume_coroutine (param $coroutine i32) (param $L i32) (param $count i32) (param $results i32) (result i32)
  (local $could_yield i32) (local $status i32)
  (local.set $could_yield (global.get $resumers_can_yield))
  (global.set $resumers_can_yield (call $can_wait (local.get $L)))
  (local.set $status (call $lua_resume (local.get $coroutine) (local.get $L) (local.get $count) (local.get $results)))
  (global.set $resumers_can_yield (local.get $could_yield))
  (if (global.get $waiting)
    (then (drop (call $lua_yieldk (local.get $L) (i32.const 0) (i32.const 0) (i32.const &resume_again)))))
  (local.get $status))

;; Runs `coroutine.resume` or a wrapped coroutine once more. Its arguments have been passed already.
(func $resume_again (param $L i32) (param $status i32) (param $context i32) (result i32)
  (local $slot i32)
  (local.set $slot (call $running_function (local.get $L)))
  (call_indirect (param i32) (result i32) (local.get $L)
    (if (result i32) (i32.eq (i32.load8_u offset=Slot.tag (local.get $slot)) (i32.const Tag.nativeClosure))
      (then (i32.load offset=Closure.func (i32.load (local.get $slot))))
      (else (i32.load (local.get $slot))))))

;; Starts or continues a unit. It runs in the main thread, which only a wait may suspend.
(func $resume (export "resume") (param $L i32) (param $count i32) (result i32)
  (global.set $waiting (i32.const 0))
  (global.set $resumers_can_yield (i32.const 1))
  (call $lua_resume (local.get $L) (i32.const 0) (local.get $count) (i32.const Address.resultCount)))

(func $is_main (param $L i32) (result i32)
  (i32.eq (local.get $L) (i32.load offset=GlobalState.mainThread (i32.load offset=LuaState.global (local.get $L)))))

(func $luaB_yield (param $L i32) (result i32)
  (if (call $is_main (local.get $L))
    (then (call $luaG_runerror (local.get $L) (i32.const "attempt to yield from outside a coroutine") (i32.const 0))))
  (call $stock.luaB_yield (local.get $L)))

(func $luaB_yieldable (param $L i32) (result i32)
  (local $thread i32)
  (local.set $thread (call $lua_tothread (local.get $L) (i32.const 1)))
  (drop (call $stock.luaB_yieldable (local.get $L)))
  (if (call $is_main (select (local.get $thread) (local.get $L) (local.get $thread)))
    (then (call $lua_pushboolean (local.get $L) (i32.const 0))))
  (i32.const 1))

(func $luaB_print (param $L i32) (result i32)
  (call $print (local.get $L) (i32.const 0)))

(func $printer (param $L i32) (result i32)
  (call $print (local.get $L) (call $first_upvalue (local.get $L))))

;; Turns each argument into a string where it stands. The host then reads as much as it wants.
(func $print (param $L i32) (param $level i32) (result i32)
  (local $index i32) (local $count i32)
  (local.set $count (call $lua_gettop (local.get $L)))
  (loop $next
    (if (i32.lt_s (local.get $index) (local.get $count))
      (then
        (call $throw_if_stopped (local.get $L))
        (local.set $index (i32.add (local.get $index) (i32.const 1)))
        (drop (call $luaL_tolstring (local.get $L) (local.get $index) (i32.const 0)))
        (call $lua_copy (local.get $L) (i32.const -1) (local.get $index))
        (call $lua_settop (local.get $L) (local.get $count))
        (br $next))))
  (call $act_on_answer (local.get $L) (call $host.print (local.get $L) (local.get $level))))
