;; Budgets, stops and errors.

;; Gives the next slice of instructions, or 0 if the unit must stop.
(import "host" "refuel" (func $host.refuel (param i32) (result i32)))
;; Reads the clock, and gives 1 if the unit must stop. After a stop it may abandon the instance.
(import "host" "poll" (func $host.poll (param i32) (result i32)))
(import "host" "halt" (func $host.halt (param i32)))
;; Records where a stop happened, and gives 1 once it has found a line of the script.
(import "host" "locate" (func $host.locate (param i32) (result i32)))

(global $fuel (mut i32) (i32.const 0))
(global $work (mut i32) (i32.const 0x7fffffff))
(global $work_slice i32 (i32.const 20000))
(global $stopped (mut i32) (i32.const 0))
(global $fuel_at_stop (mut i32) (i32.const 0))
(global $work_since_stop (mut i32) (i32.const 0))
(global $located (mut i32) (i32.const 0))
;; The status of the error or yield that is unwinding, or 0. It stands in for longjmp.
(global $thrown (mut i32) (i32.const 0))
(global $thread (mut i32) (i32.const 0))

(func $begin_unit (export "begin_unit")
  (param $L i32) (param $fuel i32) (param $memory_bytes i32) (param $string_bytes i32) (param $pages i32)
  (global.set $fuel (local.get $fuel))
  (global.set $work (global.get $work_slice))
  (global.set $stopped (i32.const 0))
  (global.set $located (i32.const 0))
  (global.set $thrown (i32.const 0))
  (global.set $waiting (i32.const 0))
  (global.set $thread (local.get $L))
  (global.set $stack_pointer (i32.const Address.heapStart))
  (global.set $memory_limit (local.get $memory_bytes))
  (global.set $string_limit (local.get $string_bytes))
  (global.set $page_limit (local.get $pages))
  (i32.store (i32.const Address.peakBytes) (i32.load (i32.const Address.usedBytes)))
  (i32.store offset=LuaState.top (local.get $L)
    (i32.add (i32.load offset=LuaState.stack (local.get $L)) (i32.const Slot.size))))

(func $fuel_left (export "fuel_left") (result i32)
  (select (global.get $fuel_at_stop) (global.get $fuel) (global.get $stopped)))

;; With both counters spent, the next instruction or safe loop throws, and so does each one after
;; it. That is why a stop cannot be caught: a pcall returns, but nothing can run to see it.
(func $stop (export "stop")
  (if (global.get $stopped) (then (return)))
  (global.set $stopped (i32.const 1))
  (global.set $fuel_at_stop (global.get $fuel))
  (global.set $fuel (i32.const 0))
  (global.set $work (i32.const 0))
  (global.set $work_since_stop (i32.const 0)))

(func $halt (param $reason i32)
  (call $host.halt (local.get $reason))
  (call $stop))

;; A memory error needs no error object and skips message handlers, which suits a stop.
(func $throw_stop (param $L i32)
  (call $stop)
  (call $luaD_throw (local.get $L) (i32.const Status.memoryError)))

(func $throw_if_stopped (param $L i32)
  (if (global.get $stopped) (then (call $throw_stop (local.get $L)))))

;; Between instructions a thread's top may lie below live registers, which an error would overwrite.
(func $protect_frame (param $L i32)
  (local $frame_top i32)
  (local.set $frame_top (i32.load offset=CallInfo.top (i32.load offset=LuaState.callInfo (local.get $L))))
  (if (i32.lt_u (i32.load offset=LuaState.top (local.get $L)) (local.get $frame_top))
    (then (i32.store offset=LuaState.top (local.get $L) (local.get $frame_top)))))

(func $refuel (param $L i32)
  (global.set $fuel (i32.const 0))
  (if (i32.eqz (global.get $stopped))
    (then (global.set $fuel (call $host.refuel (local.get $L)))))
  (if (i32.eqz (global.get $fuel))
    (then (call $protect_frame (local.get $L)) (call $throw_stop (local.get $L)))))

;; V8 never swaps the code of a running function for its optimised version, so the interpreter
;; leaves at each refuelling and is entered again.
(func $luaV_execute (param $L i32) (param $ci i32)
  (loop $again
    (if (call $stock.luaV_execute (local.get $L) (local.get $ci))
      (then
        (local.set $ci (i32.load offset=LuaState.callInfo (local.get $L)))
        (br $again)))))

;; For loops that must not unwind, such as the collector's.
(func $work_spent
  (if (global.get $stopped)
    (then
      (global.set $work_since_stop (i32.sub (global.get $work_since_stop) (global.get $work)))
      (global.set $work (i32.const 0))
      (if (i32.lt_u (global.get $work_since_stop) (global.get $work_slice)) (then (return)))
      (global.set $work_since_stop (i32.const 0)))
    (else (global.set $work (global.get $work_slice))))
  (if (call $host.poll (global.get $thread)) (then (call $stop))))

;; For loops that may unwind.
(func $work_spent_safely
  (call $work_spent)
  (call $throw_if_stopped (global.get $thread)))

(func $luaD_throw (param $L i32) (param $status i32)
  (if (i32.gt_u (global.get $stopped) (global.get $located))
    (then (global.set $located (call $host.locate (local.get $L)))))
  (global.set $thrown (local.get $status)))

(func $luaD_rawrunprotected (param $L i32) (param $func i32) (param $data i32) (result i32)
  (local $native_calls i32) (local $stack_pointer i32) (local $thread i32) (local $status i32)
  (local.set $native_calls (i32.load offset=LuaState.nativeCalls (local.get $L)))
  (local.set $stack_pointer (global.get $stack_pointer))
  (local.set $thread (global.get $thread))
  (global.set $thread (local.get $L))
  (call_indirect (param i32 i32) (local.get $L) (local.get $data) (local.get $func))
  (local.set $status (global.get $thrown))
  (global.set $thrown (i32.const 0))
  (global.set $thread (local.get $thread))
  (global.set $stack_pointer (local.get $stack_pointer))
  (i32.store offset=LuaState.nativeCalls (local.get $L) (local.get $native_calls))
  (local.get $status))

;; After a stop no native function may run either, but for the one that frees a string buffer.
(func $precallC (param $L i32) (param $func i32) (param $wanted i32) (param $native i32) (result i32)
  (if (global.get $stopped)
    (then
      (if (i32.ne (local.get $native) (i32.const &boxgc)) (then (call $throw_stop (local.get $L))))))
  (call $stock.precallC (local.get $L) (local.get $func) (local.get $wanted) (local.get $native)))

;; A chain of `__call` handlers is followed within one instruction.
(func $luaD_tryfuncTM (param $L i32) (param $func i32) (result i32)
  (call $throw_if_stopped (local.get $L))
  (call $stock.luaD_tryfuncTM (local.get $L) (local.get $func)))

;; The compiler cannot unwind from inside its loops, but it can before any token.
(func $llex (param $lexer i32) (param $token i32) (result i32)
  (i32.store (i32.const Address.compiledLine) (i32.load offset=Lexer.line (local.get $lexer)))
  (call $throw_if_stopped (global.get $thread))
  (call $stock.llex (local.get $lexer) (local.get $token)))

;; A collection that began after a stop would only delay it.
(func $luaC_step (param $L i32)
  (if (i32.eqz (global.get $stopped)) (then (call $stock.luaC_step (local.get $L)))))
