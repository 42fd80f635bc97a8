;; Debug hooks, for Lua's own tests alone. The interpreter no longer looks for one at each
;; instruction, so once a hook is set it is refuelled an instruction at a time and they run here.

(global $hooked (mut i32) (i32.const 0))

(func $lua_sethook (param $L i32) (param $hook i32) (param $mask i32) (param $count i32)
  (global.set $hooked (i32.const 1))
  (global.set $fuel (i32.const 0))
  (call $stock.lua_sethook (local.get $L) (local.get $hook) (local.get $mask) (local.get $count)))

(func $refuel (param $L i32)
  (local $pc i32)
  (if (i32.eqz (global.get $hooked)) (then (call $stock.refuel (local.get $L)) (return)))
  (local.set $pc
    (i32.sub (i32.load offset=CallInfo.savedPc (i32.load offset=LuaState.callInfo (local.get $L))) (i32.const 4)))
  (if (i32.load offset=LuaState.hookMask (local.get $L))
    (then
      ;; This instruction gives its fuel back, so with none the next one comes here too.
      (if (i32.eq (i32.and (i32.load (local.get $pc)) (i32.const Opcode.mask)) (i32.const Opcode.varargPrep))
        (then (return)))
      (drop (call $luaG_traceexec (local.get $L) (local.get $pc)))))
  (global.set $fuel (i32.const 1)))
