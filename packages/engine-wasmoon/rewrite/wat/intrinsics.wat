;; What a host's prelude cannot write in Lua. Core's set-up script describes each.

(func $mark_list (param $L i32) (result i32)
  (local $table i32)
  (call $luaL_checktype (local.get $L) (i32.const 1) (i32.const Type.table))
  (local.set $table (call $lua_topointer (local.get $L) (i32.const 1)))
  (i32.store8 offset=Table.flags (local.get $table)
    (i32.or (i32.load8_u offset=Table.flags (local.get $table)) (i32.const TableFlag.list)))
  (call $lua_settop (local.get $L) (i32.const 1))
  (i32.const 1))

(func $has_high_bytes (param $at i32) (param $length i32) (result i32)
  (local $seen i64)
  (loop $words
    (if (i32.ge_u (local.get $length) (i32.const 8))
      (then
        (local.set $seen (i64.or (local.get $seen) (i64.load (local.get $at))))
        (local.set $at (i32.add (local.get $at) (i32.const 8)))
        (local.set $length (i32.sub (local.get $length) (i32.const 8)))
        (br $words))))
  ;; Blocks are whole words long, so the last word can be read and its excess masked off.
  (local.set $seen
    (i64.or (local.get $seen)
      (i64.and (i64.load (local.get $at))
        (i64.sub (i64.shl (i64.const 1) (i64.extend_i32_u (i32.shl (local.get $length) (i32.const 3)))) (i64.const 1)))))
  (i64.ne (i64.and (local.get $seen) (i64.const 0x8080808080808080)) (i64.const 0)))

;; Whether a slot holds a string that is not ASCII. The memo is 1 more than the answer.
(func $is_wide (param $slot i32) (result i32)
  (local $string i32) (local $tag i32)
  (local.set $string (i32.load (local.get $slot)))
  (local.set $tag (i32.load8_u offset=Slot.tag (local.get $slot)))
  (if (i32.eq (local.get $tag) (i32.const Tag.shortString))
    (then
      (return (call $has_high_bytes (i32.add (local.get $string) (i32.const LuaString.bytes))
        (i32.load8_u offset=LuaString.shortLength (local.get $string))))))
  (if (i32.ne (local.get $tag) (i32.const Tag.longString)) (then (return (i32.const 0))))
  (if (i32.eqz (i32.load8_u offset=LuaString.asciiMemo (local.get $string)))
    (then
      (i32.store8 offset=LuaString.asciiMemo (local.get $string)
        (i32.add (i32.const 1)
          (call $has_high_bytes (i32.add (local.get $string) (i32.const LuaString.bytes))
            (i32.load offset=LuaString.longLength (local.get $string)))))))
  (i32.sub (i32.load8_u offset=LuaString.asciiMemo (local.get $string)) (i32.const 1)))

(func $guard_ascii (param $L i32) (result i32)
  (if (i32.ne
        (i32.load8_u offset=Slot.tag (i32.add (call $running_function (local.get $L)) (i32.const Slot.size)))
        (i32.const Tag.nativeFunction))
    (then (drop (call $luaL_typeerror (local.get $L) (i32.const 1) (i32.const "library function")))))
  (call $luaL_checktype (local.get $L) (i32.const 2) (i32.const Type.function))
  (call $lua_settop (local.get $L) (i32.const 2))
  (call $lua_pushcclosure (local.get $L) (i32.const &guarded) (i32.const 2))
  (i32.const 1))

;; The fast function runs in this very frame, so it costs no second call.
(func $guarded (param $L i32) (result i32)
  (local $slot i32)
  (local.set $slot (call $running_function (local.get $L)))
  (loop $next
    (local.set $slot (i32.add (local.get $slot) (i32.const Slot.size)))
    (if (i32.ge_u (local.get $slot) (i32.load offset=LuaState.top (local.get $L)))
      (then (return (call_indirect (param i32) (result i32) (local.get $L) (call $first_upvalue (local.get $L))))))
    (br_if $next (i32.eqz (call $is_wide (local.get $slot)))))
  (call $lua_pushvalue (local.get $L) (i32.const Index.secondUpvalue))
  (call $lua_rotate (local.get $L) (i32.const 1) (i32.const 1))
  (call $lua_callk (local.get $L) (i32.sub (call $lua_gettop (local.get $L)) (i32.const 1)) (i32.const -1)
    (i32.const 0) (i32.const &return_all))
  (call $lua_gettop (local.get $L)))

(func $return_all (param $L i32) (param $status i32) (param $context i32) (result i32)
  (call $lua_gettop (local.get $L)))

(func $set_wide_length (param $L i32) (result i32)
  (call $luaL_checktype (local.get $L) (i32.const 1) (i32.const Type.function))
  (call $lua_settop (local.get $L) (i32.const 1))
  (memory.copy (i32.const Address.wideLength)
    (i32.add (call $running_function (local.get $L)) (i32.const Slot.size)) (i32.const Slot.size))
  (call $register (local.get $L) (i32.const 0))
  (i32.const 0))

;; Does the work of `#` for a string that is not ASCII, and gives 1 if it has.
(func $try_wide_length (param $L i32) (param $operand i32) (param $result i32) (result i32)
  (if (i32.eqz (call $is_wide (local.get $operand))) (then (return (i32.const 0))))
  (call $luaT_callTMres (local.get $L) (i32.const Address.wideLength)
    (local.get $operand) (local.get $operand) (local.get $result))
  (i32.const 1))
