;; The common case of functions that profiles show to be hot. Each leaves the rest to the stock one.

(func $copy_slot (param $to i32) (param $from i32)
  (i64.store (local.get $to) (i64.load (local.get $from)))
  (i32.store8 offset=Slot.tag (local.get $to) (i32.load8_u offset=Slot.tag (local.get $from))))

(func $is_empty (param $slot i32) (result i32)
  (i32.eqz (i32.and (i32.load8_u offset=Slot.tag (local.get $slot)) (i32.const Tag.typeMask))))

(func $has_tag (param $slot i32) (param $tag i32) (result i32)
  (i32.eq (i32.load8_u offset=Slot.tag (local.get $slot)) (local.get $tag)))

;; A native function's argument, or 0. The standard library counts its arguments from 1.
(func $argument (param $L i32) (param $index i32) (param $tag i32) (result i32)
  (local $slot i32)
  (local.set $slot (i32.add (call $running_function (local.get $L)) (i32.shl (local.get $index) (i32.const 4))))
  (if (i32.and (i32.gt_s (local.get $index) (i32.const 0)) (i32.lt_u (local.get $slot) (i32.load offset=LuaState.top (local.get $L))))
    (then (if (call $has_tag (local.get $slot) (local.get $tag)) (then (return (local.get $slot))))))
  (i32.const 0))

(func $luaL_checkinteger (param $L i32) (param $index i32) (result i64)
  (local $slot i32)
  (if (local.tee $slot (call $argument (local.get $L) (local.get $index) (i32.const Tag.integer)))
    (then (return (i64.load (local.get $slot)))))
  (call $stock.luaL_checkinteger (local.get $L) (local.get $index)))

(func $luaL_checknumber (param $L i32) (param $index i32) (result f64)
  (local $slot i32)
  (if (local.tee $slot (call $argument (local.get $L) (local.get $index) (i32.const Tag.float)))
    (then (return (f64.load (local.get $slot)))))
  (call $stock.luaL_checknumber (local.get $L) (local.get $index)))

(func $luaL_len (param $L i32) (param $index i32) (result i64)
  (local $slot i32)
  (if (local.tee $slot (call $argument (local.get $L) (local.get $index) (i32.const Tag.table)))
    (then
      (if (i32.eqz (i32.load offset=Table.metatable (i32.load (local.get $slot))))
        (then (return (call $luaH_getn (i32.load (local.get $slot))))))))
  (call $stock.luaL_len (local.get $L) (local.get $index)))

(func $luaB_setmetatable (param $L i32) (result i32)
  (local $slot i32)
  (block $stock
    (br_if $stock (i32.eqz (local.tee $slot (call $argument (local.get $L) (i32.const 1) (i32.const Tag.table)))))
    (br_if $stock (i32.eqz (call $argument (local.get $L) (i32.const 2) (i32.const Tag.table))))
    (br_if $stock (i32.load offset=Table.metatable (i32.load (local.get $slot))))
    (i32.store offset=LuaState.top (local.get $L) (i32.add (local.get $slot) (i32.const 32)))
    (return (call $lua_setmetatable (local.get $L) (i32.const 1))))
  (call $stock.luaB_setmetatable (local.get $L)))

(func $luaH_get (param $table i32) (param $key i32) (result i32)
  (if (call $has_tag (local.get $key) (i32.const Tag.shortString))
    (then (return (call $luaH_getshortstr (local.get $table) (i32.load (local.get $key))))))
  (call $stock.luaH_get (local.get $table) (local.get $key)))

(func $luaH_getstr (param $table i32) (param $key i32) (result i32)
  (if (i32.eq (i32.load8_u offset=Header.tag (local.get $key)) (i32.const Type.string))
    (then (return (call $luaH_getshortstr (local.get $table) (local.get $key)))))
  (call $stock.luaH_getstr (local.get $table) (local.get $key)))

;; Sizes a new table, which has no entries to move.
(func $presize (param $L i32) (param $table i32) (param $items i32) (param $fields i32)
  (local $log2 i32) (local $start i32) (local $end i32)
  (if (i32.gt_u (i32.or (local.get $items) (local.get $fields)) (i32.const 256))
    (then (call $luaH_resize (local.get $L) (local.get $table) (local.get $items) (local.get $fields)) (return)))
  (if (local.get $fields)
    (then
      (local.set $log2 (i32.sub (i32.const 32) (i32.clz (i32.sub (local.get $fields) (i32.const 1)))))
      (local.set $end (i32.shl (i32.const HashNode.size) (local.get $log2)))
      (local.set $start (call $luaM_malloc_ (local.get $L) (local.get $end) (i32.const 0)))
      (local.set $end (i32.add (local.get $start) (local.get $end)))
      (i32.store8 offset=Table.log2Nodes (local.get $table) (local.get $log2))
      (i32.store offset=Table.nodes (local.get $table) (local.get $start))
      (i32.store offset=Table.lastFree (local.get $table) (local.get $end))
      ;; One store empties a node's value, its key and its link.
      (loop $next
        (i64.store offset=Slot.tag (local.get $start) (i64.const Tag.empty))
        (br_if $next (i32.lt_u (local.tee $start (i32.add (local.get $start) (i32.const HashNode.size))) (local.get $end))))))
  (if (local.get $items)
    (then
      (local.set $end (i32.mul (local.get $items) (i32.const Slot.size)))
      (local.set $start (call $luaM_malloc_ (local.get $L) (local.get $end) (i32.const 0)))
      (local.set $end (i32.add (local.get $start) (local.get $end)))
      (i32.store offset=Table.array (local.get $table) (local.get $start))
      (i32.store offset=Table.arrayLimit (local.get $table) (local.get $items))
      (loop $next
        (i32.store8 offset=Slot.tag (local.get $start) (i32.const Tag.empty))
        (br_if $next (i32.lt_u (local.tee $start (i32.add (local.get $start) (i32.const Slot.size))) (local.get $end)))))))

;; Stores under a key that a plain table lacks, where there is room for it without moving anything.
(func $luaV_finishset (param $L i32) (param $target i32) (param $key i32) (param $value i32) (param $place i32)
  (local $table i32)
  (block $stock
    (br_if $stock (i32.eqz (local.get $place)))
    (local.set $table (i32.load (local.get $target)))
    (br_if $stock (i32.load offset=Table.metatable (local.get $table)))
    (if (call $has_tag (local.get $place) (i32.const Tag.absent))
      (then
        (br_if $stock (i32.eqz (call $has_tag (local.get $key) (i32.const Tag.shortString))))
        (br_if $stock (i32.eqz (i32.load offset=Table.lastFree (local.get $table))))
        (br_if $stock (call $is_empty (local.get $value)))
        (local.set $place
          (i32.add (i32.load offset=Table.nodes (local.get $table))
            (i32.mul (i32.const HashNode.size)
              (i32.and (i32.load offset=LuaString.hash (i32.load (local.get $key)))
                (i32.sub (i32.shl (i32.const 1) (i32.load8_u offset=Table.log2Nodes (local.get $table))) (i32.const 1))))))
        (if (i32.eqz (call $is_empty (local.get $place)))
          (then (local.set $place (i32.const Address.absentKey)) (br $stock)))
        (i32.store offset=HashNode.key (local.get $place) (i32.load (local.get $key)))
        (i32.store8 offset=HashNode.keyTag (local.get $place) (i32.const Tag.shortString))))
    (call $copy_slot (local.get $place) (local.get $value))
    (call $touch (local.get $L) (local.get $table))
    (return))
  (call $stock.luaV_finishset (local.get $L) (local.get $target) (local.get $key) (local.get $value) (local.get $place)))

(func $luaD_poscall (param $L i32) (param $ci i32) (param $count i32)
  (local $result i32) (local $wanted i32)
  (local.set $wanted (i32.load16_u offset=CallInfo.wanted (local.get $ci)))
  (if (i32.or (i32.load offset=LuaState.hookMask (local.get $L))
        (i32.or (i32.gt_u (local.get $wanted) (i32.const 1)) (i32.lt_u (local.get $count) (local.get $wanted))))
    (then (call $stock.luaD_poscall (local.get $L) (local.get $ci) (local.get $count)) (return)))
  (local.set $result (i32.load offset=CallInfo.func (local.get $ci)))
  (if (local.get $wanted)
    (then
      (call $copy_slot (local.get $result)
        (i32.sub (i32.load offset=LuaState.top (local.get $L)) (i32.mul (local.get $count) (i32.const Slot.size))))
      (local.set $result (i32.add (local.get $result) (i32.const Slot.size)))))
  (i32.store offset=LuaState.top (local.get $L) (local.get $result))
  (i32.store offset=LuaState.callInfo (local.get $L) (i32.load offset=CallInfo.previous (local.get $ci))))

;; One step of a `for` over `ipairs` or `pairs`, without a call. `loop` is the first of the loop's
;; slots: iterator, state, control, closing value, then the variables. Gives 1 if it found an entry.
(func $step_iterator (param $L i32) (param $loop i32) (param $variables i32) (result i32)
  (local $table i32) (local $index i64) (local $item i32)
  (if (i32.or (i32.gt_u (local.get $variables) (i32.const 2)) (i32.load offset=LuaState.hookMask (local.get $L)))
    (then (return (i32.const 0))))
  (if (i32.eqz (i32.and
        (call $has_tag (local.get $loop) (i32.const Tag.nativeFunction))
        (call $has_tag (i32.add (local.get $loop) (i32.const 16)) (i32.const Tag.table))))
    (then (return (i32.const 0))))
  (local.set $table (i32.load offset=16 (local.get $loop)))
  (if (i32.eq (i32.load (local.get $loop)) (i32.const &ipairsaux))
    (then
      (if (i32.eqz (call $has_tag (i32.add (local.get $loop) (i32.const 32)) (i32.const Tag.integer)))
        (then (return (i32.const 0))))
      (local.set $index (i64.load offset=32 (local.get $loop)))
      (if (i64.ge_u (local.get $index) (i64.load32_u offset=Table.arrayLimit (local.get $table)))
        (then (return (i32.const 0))))
      (local.set $item
        (i32.add (i32.load offset=Table.array (local.get $table)) (i32.mul (i32.wrap_i64 (local.get $index)) (i32.const Slot.size))))
      (if (call $is_empty (local.get $item)) (then (return (i32.const 0))))
      (i64.store offset=64 (local.get $loop) (i64.add (local.get $index) (i64.const 1)))
      (i32.store8 offset=72 (local.get $loop) (i32.const Tag.integer))
      (call $copy_slot (i32.add (local.get $loop) (i32.const 80)) (local.get $item))
      (return (i32.const 1))))
  (if (i32.ne (i32.load (local.get $loop)) (i32.const &luaB_next)) (then (return (i32.const 0))))
  (call $copy_slot (i32.add (local.get $loop) (i32.const 64)) (i32.add (local.get $loop) (i32.const 32)))
  (i32.store offset=LuaState.top (local.get $L) (i32.add (local.get $loop) (i32.const 80)))
  (call $lua_next (local.get $L) (i32.const -4)))

;; `memory.copy` calls out of WebAssembly, which costs more than most of Lua's copies do.
;; Everything is loaded before anything is stored, since the two ranges may overlap.
(func $copy_bytes (param $to i32) (param $from i32) (param $size i32)
  (local $last i32) (local $head i64) (local $middle i32)
  (if (i32.gt_u (local.get $size) (i32.const 16))
    (then (memory.copy (local.get $to) (local.get $from) (local.get $size)) (return)))
  (if (i32.ge_u (local.get $size) (i32.const 8))
    (then
      (local.set $last (i32.sub (local.get $size) (i32.const 8)))
      (local.set $head (i64.load (local.get $from)))
      (i64.store (i32.add (local.get $to) (local.get $last)) (i64.load (i32.add (local.get $from) (local.get $last))))
      (i64.store (local.get $to) (local.get $head))
      (return)))
  (if (i32.ge_u (local.get $size) (i32.const 4))
    (then
      (local.set $last (i32.sub (local.get $size) (i32.const 4)))
      (local.set $head (i64.load32_u (local.get $from)))
      (i32.store (i32.add (local.get $to) (local.get $last)) (i32.load (i32.add (local.get $from) (local.get $last))))
      (i64.store32 (local.get $to) (local.get $head))
      (return)))
  (if (i32.eqz (local.get $size)) (then (return)))
  (local.set $last (i32.sub (local.get $size) (i32.const 1)))
  (local.set $size (i32.shr_u (local.get $size) (i32.const 1)))
  (local.set $head (i64.load8_u (local.get $from)))
  (local.set $middle (i32.load8_u (i32.add (local.get $from) (local.get $size))))
  (i32.store8 (i32.add (local.get $to) (local.get $last)) (i32.load8_u (i32.add (local.get $from) (local.get $last))))
  (i32.store8 (i32.add (local.get $to) (local.get $size)) (local.get $middle))
  (i64.store8 (local.get $to) (local.get $head)))

;; Lua formats every integer with "%lld", into a buffer that always has room for one.
(func $snprintf (param $buffer i32) (param $size i32) (param $format i32) (param $arguments i32) (result i32)
  (local $value i64) (local $rest i64) (local $end i32) (local $length i32)
  (if (i32.or (i32.ne (i32.load (local.get $format)) (i32.load (i32.const "%lld"))) (i32.load8_u offset=4 (local.get $format)))
    (then (return (call $stock.snprintf (local.get $buffer) (local.get $size) (local.get $format) (local.get $arguments)))))
  (if (i64.lt_s (local.tee $value (i64.load (local.get $arguments))) (i64.const 0))
    (then
      (i32.store8 (local.get $buffer) (i32.const 45))
      (local.set $length (i32.const 1))
      (local.set $value (i64.sub (i64.const 0) (local.get $value)))))
  (local.set $rest (local.get $value))
  (loop $count
    (local.set $length (i32.add (local.get $length) (i32.const 1)))
    (br_if $count (i64.ne (local.tee $rest (i64.div_u (local.get $rest) (i64.const 10))) (i64.const 0))))
  (i32.store8 (local.tee $end (i32.add (local.get $buffer) (local.get $length))) (i32.const 0))
  (loop $write
    (i64.store8 (local.tee $end (i32.sub (local.get $end) (i32.const 1)))
      (i64.add (i64.rem_u (local.get $value) (i64.const 10)) (i64.const 48)))
    (br_if $write (i64.ne (local.tee $value (i64.div_u (local.get $value) (i64.const 10))) (i64.const 0))))
  (local.get $length))
