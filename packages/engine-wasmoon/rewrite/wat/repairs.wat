;; Faults of this Lua release that a script could reach and that later releases have mended.

;; Naming the variable in an error recursed once for each link of `a.b.b.b…`, until the C stack
;; overflowed. Only the last few links ever show.
(global $naming_depth (mut i32) (i32.const 0))

(func $getobjname (param $proto i32) (param $pc i32) (param $register i32) (param $name i32) (result i32)
  (local $kind i32)
  (i32.store (local.get $name) (i32.const 0))
  (if (i32.ge_u (global.get $naming_depth) (i32.const 4)) (then (return (i32.const 0))))
  (global.set $naming_depth (i32.add (global.get $naming_depth) (i32.const 1)))
  (local.set $kind (call $stock.getobjname (local.get $proto) (local.get $pc) (local.get $register) (local.get $name)))
  (global.set $naming_depth (i32.sub (global.get $naming_depth) (i32.const 1)))
  (local.get $kind))

;; A `__newindex` table held only by a weak metatable could be collected while it was growing.
(func $finishset_anchored (param $L i32) (param $table i32) (param $key i32) (param $place i32) (param $value i32)
  (call $push (local.get $L) (local.get $table) (i32.const Tag.table))
  (call $luaH_finishset (local.get $L) (local.get $table) (local.get $key) (local.get $place) (local.get $value))
  (i32.store offset=LuaState.top (local.get $L)
    (i32.sub (i32.load offset=LuaState.top (local.get $L)) (i32.const Slot.size))))

;; A thread that was being closed kept a message handler whose slot was about to be overwritten.
(func $lua_resetthread (param $L i32) (param $from i32) (result i32)
  (i32.store offset=LuaState.errorHandler (local.get $L) (i32.const 0))
  (call $stock.lua_resetthread (local.get $L) (local.get $from)))
