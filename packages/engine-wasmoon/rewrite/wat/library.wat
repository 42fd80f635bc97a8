;; The standard library as a sandbox has it.

(import "host" "entropy" (func $host.entropy (result i64)))

(func $new_state (export "new_state") (result i32)
  (local $L i32)
  (i32.store (i32.const Address.pages) (memory.size))
  (call $__wasm_call_ctors)
  (local.set $L (call $lua_newstate (i32.const 0) (i32.const 0)))
  (call $open (local.get $L) (i32.const "_G") (i32.const &luaopen_base))
  (call $open (local.get $L) (i32.const "coroutine") (i32.const &luaopen_coroutine))
  (call $open (local.get $L) (i32.const "table") (i32.const &luaopen_table))
  (call $open (local.get $L) (i32.const "string") (i32.const &luaopen_string))
  (call $open (local.get $L) (i32.const "math") (i32.const &luaopen_math))
  (call $open (local.get $L) (i32.const "utf8") (i32.const &luaopen_utf8))
  ;; Not registered as loaded, so that it is collected once the set-up script has dropped it.
  (drop (call $luaopen_debug (local.get $L)))
  (call $lua_setglobal (local.get $L) (i32.const "debug"))
  (local.get $L))

(func $open (param $L i32) (param $name i32) (param $opener i32)
  (call $luaL_requiref (local.get $L) (local.get $name) (local.get $opener) (i32.const 1))
  (call $lua_settop (local.get $L) (i32.const 0)))

;; There is no clock. A fixed time also fixes the seed of string hashes, and with it the order of
;; `pairs`, which keeps instruction counts the same from run to run.
(func $time (result i64) (i64.const 0))
(func $clock (result i32) (i32.const 0))
(func $environ_sizes_get (param i32 i32) (result i32) (i32.const 1))

;; A state seeds itself when it first needs to, so one that never does pays nothing.
(func $math_random (param $L i32) (result i32)
  (if (i32.eqz (i32.load (i32.const Address.isSeeded)))
    (then
      (call $seed_randomly (local.get $L))
      (call $lua_settop (local.get $L) (i32.const -3))))
  (call $stock.math_random (local.get $L)))

(func $math_randomseed (param $L i32) (result i32)
  (if (call $lua_gettop (local.get $L))
    (then (drop (call $stock.math_randomseed (local.get $L))))
    (else (call $seed_randomly (local.get $L))))
  (i32.store (i32.const Address.isSeeded) (i32.const 1))
  (i32.const 2))

(func $seed_randomly (param $L i32)
  (i32.store (i32.const Address.isSeeded) (i32.const 1))
  (call $setseed (local.get $L) (call $lua_touserdata (local.get $L) (i32.const Index.firstUpvalue))
    (call $host.entropy) (call $host.entropy)))

;; JSON null is the only light userdata that a script can hold.
(func $luaL_tolstring (param $L i32) (param $index i32) (param $length i32) (result i32)
  (if (i32.ne (call $lua_type (local.get $L) (local.get $index)) (i32.const Type.lightUserdata))
    (then (return (call $stock.luaL_tolstring (local.get $L) (local.get $index) (local.get $length)))))
  (drop (call $lua_pushstring (local.get $L) (i32.const "null")))
  (call $lua_tolstring (local.get $L) (i32.const -1) (local.get $length)))

;; The mode that a script asked `load` for, less "b".
(func $text_mode (param $mode i32) (result i32)
  (select (i32.const "t") (i32.const "") (call $strchr (local.get $mode) (i32.const 116))))
