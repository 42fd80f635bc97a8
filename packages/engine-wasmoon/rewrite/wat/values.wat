;; What the host calls to put values into the VM. Each gives 0 if it threw, which here always means
;; a stop. None runs the collector's steps, so none runs script code.

;; Copies up to the given number of bytes of the chunk that is being loaded, and gives their count.
(import "host" "read" (func $host.read (param i32 i32) (result i32)))

(func $push (param $L i32) (param $payload i32) (param $tag i32)
  (local $slot i32)
  (local.set $slot (i32.load offset=LuaState.top (local.get $L)))
  (i32.store (local.get $slot) (local.get $payload))
  (i32.store8 offset=Slot.tag (local.get $slot) (local.get $tag))
  (i32.store offset=LuaState.top (local.get $L) (i32.add (local.get $slot) (i32.const Slot.size))))

(func $push_object (param $L i32) (param $object i32) (result i32)
  (call $push (local.get $L) (local.get $object)
    (i32.or (i32.load8_u offset=Header.tag (local.get $object)) (i32.const Tag.collectable)))
  (local.get $object))

(func $make_room (export "make_room") (param $L i32) (param $slots i32) (result i32)
  (if (i32.gt_s
        (i32.shr_s
          (i32.sub (i32.load offset=LuaState.stackEnd (local.get $L)) (i32.load offset=LuaState.top (local.get $L)))
          (i32.const 4))
        (local.get $slots))
    (then (return (i32.const 1))))
  (call $lua_checkstack (local.get $L) (local.get $slots)))

;; Pushes the string whose bytes are in the scratch area.
(func $push_string (export "push_string") (param $L i32) (param $length i32) (result i32)
  (call $push_object (local.get $L) (call $luaS_newlstr (local.get $L) (i32.const Address.scratch) (local.get $length))))

;; Pushes a string for the host to fill in.
(func $push_long_string (export "push_long_string") (param $L i32) (param $length i32) (result i32)
  (call $push_object (local.get $L) (call $luaS_createlngstrobj (local.get $L) (local.get $length))))

(func $push_table (export "push_table") (param $L i32) (param $items i32) (param $fields i32) (result i32)
  (local $table i32)
  (local.set $table (call $push_object (local.get $L) (call $luaH_new (local.get $L))))
  (call $presize (local.get $L) (local.get $table) (local.get $items) (local.get $fields))
  (local.get $table))

;; Pops a key and a value into the table. Gives 2, and stores nothing, if the key is already there.
(func $set_field (export "set_field") (param $L i32) (param $table i32) (result i32)
  (local $key i32) (local $place i32)
  (local.set $key (i32.sub (i32.load offset=LuaState.top (local.get $L)) (i32.const 32)))
  (local.set $place (call $luaH_get (local.get $table) (local.get $key)))
  (if (i32.and (i32.load8_u offset=Slot.tag (local.get $place)) (i32.const Tag.typeMask))
    (then (return (i32.const 2))))
  (call $luaH_finishset (local.get $L) (local.get $table) (local.get $key) (local.get $place)
    (i32.add (local.get $key) (i32.const Slot.size)))
  (i32.store offset=LuaState.top (local.get $L) (local.get $key))
  (call $touch (local.get $L) (local.get $table))
  (i32.const 1))

;; After a store: forgets which metamethods the table lacked, and tells the collector.
(func $touch (export "touch") (param $L i32) (param $table i32)
  (i32.store8 offset=Table.flags (local.get $table)
    (i32.and (i32.load8_u offset=Table.flags (local.get $table)) (i32.const 192)))
  (if (i32.and (i32.load8_u offset=Header.marks (local.get $table)) (i32.const Mark.black))
    (then (call $luaC_barrierback_ (local.get $L) (local.get $table)))))

(func $push_native (export "push_native") (param $L i32) (param $native i32) (param $upvalue i32) (result i32)
  (call $push (local.get $L) (local.get $upvalue) (i32.const Tag.lightUserdata))
  (call $lua_pushcclosure (local.get $L) (call $native_function (local.get $native)) (i32.const 1))
  (i32.const 1))

(func $native_function (param $native i32) (result i32)
  (block $found (result i32)
    (drop (br_if $found (i32.const &host_function) (i32.eq (local.get $native) (i32.const Native.hostFunction))))
    (drop (br_if $found (i32.const &printer) (i32.eq (local.get $native) (i32.const Native.printer))))
    (drop (br_if $found (i32.const &mark_list) (i32.eq (local.get $native) (i32.const Native.markList))))
    (drop (br_if $found (i32.const &guard_ascii) (i32.eq (local.get $native) (i32.const Native.guardAscii))))
    (i32.const &set_wide_length)))

;; Keeps a value alive in the registry under `id`, or lets it go if the tag is nil. The host is in
;; the middle of reading tables, so nothing may be collected: the cap waits for the next allocation.
(func $keep (export "keep") (param $L i32) (param $id i32) (param $tag i32) (result i32)
  (local $global i32) (local $limit i32)
  (local.set $global (i32.load offset=LuaState.global (local.get $L)))
  (local.set $limit (global.get $memory_limit))
  (global.set $memory_limit (i32.const 0x7fffffff))
  (i32.store8 offset=GlobalState.noEmergency (local.get $global) (i32.const 1))
  (call $push (local.get $L) (local.get $id) (local.get $tag))
  (local.set $tag (call $luaD_rawrunprotected (local.get $L) (i32.const &register) (local.get $id)))
  (i32.store8 offset=GlobalState.noEmergency (local.get $global) (i32.const 0))
  (global.set $memory_limit (local.get $limit))
  (i32.eqz (local.get $tag)))

;; Negative keys stay clear of the registry's own.
(func $register (param $L i32) (param $id i32)
  (call $lua_rawseti (local.get $L) (i32.const Index.registry) (i64.extend_i32_s (i32.xor (local.get $id) (i32.const -1)))))

;; Replaces the chunk name on top of the stack with the compiled chunk or an error, and gives the status.
(func $load_chunk (export "load_chunk") (param $L i32) (result i32)
  (local $status i32)
  (i32.store (i32.const Address.compiledLine) (i32.const 1))
  (local.set $status
    (call $lua_load (local.get $L) (i32.const &read_chunk) (i32.const 0)
      (call $lua_tolstring (local.get $L) (i32.const -1) (i32.const 0))
      (i32.const "t")))
  (call $lua_copy (local.get $L) (i32.const -1) (i32.const -2))
  (call $lua_settop (local.get $L) (i32.const -2))
  (local.get $status))

;; The source stays with the host and comes in pieces, so it counts against no cap. The pieces lie
;; at the far end of the C stack, since a finalizer could overwrite the scratch area in mid-compile.
(func $read_chunk (param $L i32) (param $data i32) (param $size i32) (result i32)
  (i32.store (local.get $size) (call $host.read (i32.const Address.staticsEnd) (i32.const 1024)))
  (i32.const Address.staticsEnd))

;; Fills in a `lua_Debug` in the scratch area.
(func $describe_frame (export "describe_frame") (param $L i32) (param $ci i32) (param $with_name i32)
  (i32.store offset=DebugInfo.callInfo (i32.const Address.scratch) (local.get $ci))
  (drop (call $lua_getinfo (local.get $L)
    (select (i32.const "Sln") (i32.const "Sl") (local.get $with_name))
    (i32.const Address.scratch))))

;; Unwinds the main thread after an error, which runs `__close` handlers, and leaves the error's
;; text on top of the stack if it has any.
(func $recover (export "recover") (param $L i32)
  (drop (call $lua_resetthread (local.get $L) (i32.const 0)))
  (if (global.get $stopped) (then (return)))
  (call $push (local.get $L) (i32.const &error_text) (i32.const Tag.nativeFunction))
  (call $lua_pushvalue (local.get $L) (i32.const -2))
  (if (call $lua_pcallk (local.get $L) (i32.const 1) (i32.const 1) (i32.const 0) (i32.const 0) (i32.const 0))
    (then (call $lua_settop (local.get $L) (i32.const -2)))))

(func $error_text (param $L i32) (result i32)
  (if (i32.eqz (call $lua_tolstring (local.get $L) (i32.const 1) (i32.const 0)))
    (then
      (if (call $luaL_callmeta (local.get $L) (i32.const 1) (i32.const "__tostring"))
        (then
          (if (i32.eqz (call $lua_tolstring (local.get $L) (i32.const 2) (i32.const 0)))
            (then (call $lua_settop (local.get $L) (i32.const 1))))))))
  (i32.const 1))

(func $collect (export "collect") (param $L i32)
  (call $luaC_fullgc (local.get $L) (i32.const 0)))
