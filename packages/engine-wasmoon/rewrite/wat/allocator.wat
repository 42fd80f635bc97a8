;; The allocator: the memory and string caps, and free lists of small blocks in front of emmalloc.
;; Lua passes a block's size when it frees it, so the lists need no headers of their own.

(import "host" "grown" (func $host.grown))

(global $memory_limit (mut i32) (i32.const 0x7fffffff))
(global $string_limit (mut i32) (i32.const 0x7fffffff))
(global $page_limit (mut i32) (i32.const Memory.maxPages))
(global $largest_small i32 (i32.const 256))

;; emmalloc never grows the memory by itself; $take_large does, as a last resort.
(func $emscripten_resize_heap (param i32) (result i32) (i32.const 0))

;; It would claim just what one request needs, by its slowest path, each time a heap grows.
(func $claim_more_memory (param $size i32) (result i32)
  (local $ample i32)
  (local.set $ample (i32.shr_u (i32.load (i32.const Address.usedBytes)) (i32.const 3)))
  (if (i32.gt_u (local.get $ample) (local.get $size))
    (then (if (call $stock.claim_more_memory (local.get $ample)) (then (return (i32.const 1))))))
  (call $stock.claim_more_memory (local.get $size)))

(func $round_up (param $size i32) (result i32)
  (i32.and (i32.add (local.get $size) (i32.const 7)) (i32.const -8)))

(func $free_list (param $size i32) (result i32)
  (i32.add (i32.const Address.freeLists) (i32.shr_u (call $round_up (local.get $size)) (i32.const 1))))

(func $push_free (param $list i32) (param $block i32)
  (i32.store (local.get $block) (i32.load (local.get $list)))
  (i32.store (local.get $list) (local.get $block)))

;; Hands every listed block back to emmalloc, which merges neighbours.
(func $flush_free_lists
  (local $list i32) (local $block i32)
  (local.set $list (call $free_list (global.get $largest_small)))
  (loop $next
    (if (local.tee $block (i32.load (local.get $list)))
      (then
        (i32.store (local.get $list) (i32.load (local.get $block)))
        (call $free (local.get $block)))
      (else (local.set $list (i32.sub (local.get $list) (i32.const 4)))))
    (br_if $next
      (i32.and (i32.gt_u (local.get $list) (i32.const Address.freeLists)) (i32.eqz (global.get $stopped))))))

;; The memory's size as the allocator sees it. An instance that is used again may really be larger,
;; which must not change where anything is put.
(func $pages (result i32) (i32.load (i32.const Address.pages)))

;; Grows the memory by a quarter, or by `size` bytes if that is more, as far as the cap allows.
(func $grow (param $size i32)
  (local $pages i32) (local $quarter i32)
  (local.set $pages (i32.add (i32.shr_u (local.get $size) (i32.const 16)) (i32.const 2)))
  (local.set $quarter (i32.shr_u (call $pages) (i32.const 2)))
  (local.set $pages
    (i32.add (call $pages)
      (select (local.get $pages) (local.get $quarter) (i32.gt_u (local.get $pages) (local.get $quarter)))))
  (if (i32.gt_u (local.get $pages) (global.get $page_limit)) (then (local.set $pages (global.get $page_limit))))
  (if (i32.le_u (local.get $pages) (call $pages)) (then (return)))
  (if (i32.gt_u (local.get $pages) (memory.size))
    (then
      (if (i32.lt_s (memory.grow (i32.sub (local.get $pages) (memory.size))) (i32.const 0)) (then (return)))
      (call $host.grown)))
  (i32.store (i32.const Address.pages) (local.get $pages)))

;; `block` is a large block to resize, or 0.
(func $take_large (param $block i32) (param $size i32) (result i32)
  (local $taken i32)
  (local.set $size (call $round_up (local.get $size)))
  (if (local.tee $taken (call $realloc (local.get $block) (local.get $size)))
    (then (return (local.get $taken))))
  (call $flush_free_lists)
  (if (local.tee $taken (call $realloc (local.get $block) (local.get $size)))
    (then (return (local.get $taken))))
  (call $grow (local.get $size))
  (call $realloc (local.get $block) (local.get $size)))

;; Takes one region and cuts it into eight that emmalloc could have made itself: each has its size
;; in the four bytes before and after it. Gives one and lists the others.
(func $refill (param $size i32) (result i32)
  (local $first i32) (local $block i32) (local $step i32) (local $rest i32)
  (local.set $size (call $round_up (local.get $size)))
  (local.set $step (i32.add (local.get $size) (i32.const 8)))
  (if (i32.eqz (local.tee $first (call $malloc (i32.sub (i32.shl (local.get $step) (i32.const 3)) (i32.const 8)))))
    (then (return (call $take_large (i32.const 0) (local.get $size)))))
  (local.set $block (i32.add (local.get $first) (i32.mul (local.get $step) (i32.const 7))))
  (local.set $rest
    (i32.sub (i32.load (i32.sub (local.get $first) (i32.const 4))) (i32.mul (local.get $step) (i32.const 7))))
  (loop $cut
    (i32.store (i32.sub (local.get $block) (i32.const 4)) (local.get $rest))
    (i32.store (i32.add (local.get $block) (i32.sub (local.get $rest) (i32.const 8))) (local.get $rest))
    (if (i32.eq (local.get $block) (local.get $first)) (then (return (local.get $first))))
    (call $push_free (call $free_list (local.get $size)) (local.get $block))
    (local.set $rest (local.get $step))
    (local.set $block (i32.sub (local.get $block) (local.get $step)))
    (br $cut))
  (unreachable))

(func $take (param $size i32) (result i32)
  (local $list i32) (local $block i32)
  (if (i32.gt_u (local.get $size) (global.get $largest_small))
    (then (return (call $take_large (i32.const 0) (local.get $size)))))
  (local.set $list (call $free_list (local.get $size)))
  (if (i32.eqz (local.tee $block (i32.load (local.get $list))))
    (then (return (call $refill (local.get $size)))))
  (i32.store (local.get $list) (i32.load (local.get $block)))
  (local.get $block))

(func $give_back (param $block i32) (param $size i32)
  (if (i32.gt_u (local.get $size) (global.get $largest_small))
    (then (call $free (local.get $block)))
    (else (call $push_free (call $free_list (local.get $size)) (local.get $block)))))

(func $fits (param $growth i32) (result i32)
  (i64.le_u
    (i64.add (i64.load32_u (i32.const Address.usedBytes)) (i64.extend_i32_u (local.get $growth)))
    (i64.extend_i32_u (global.get $memory_limit))))

(func $count (param $change i32)
  (local $used i32)
  (local.set $used (i32.add (i32.load (i32.const Address.usedBytes)) (local.get $change)))
  (i32.store (i32.const Address.usedBytes) (local.get $used))
  (if (i32.gt_u (local.get $used) (i32.load (i32.const Address.peakBytes)))
    (then (i32.store (i32.const Address.peakBytes) (local.get $used)))))

(func $allocate (param $size i32) (result i32)
  (local $block i32)
  (if (i32.eqz (call $fits (local.get $size))) (then (return (i32.const 0))))
  (if (local.tee $block (call $take (local.get $size))) (then (call $count (local.get $size))))
  (local.get $block))

(func $release (param $block i32) (param $size i32)
  (if (i32.eqz (local.get $block)) (then (return)))
  (i32.store (i32.const Address.usedBytes) (i32.sub (i32.load (i32.const Address.usedBytes)) (local.get $size)))
  (call $give_back (local.get $block) (local.get $size)))

;; Lua's allocation function. It gives 0 for what does not fit.
(func $reallocate (param $block i32) (param $old_size i32) (param $size i32) (result i32)
  (local $moved i32) (local $smaller i32)
  (if (i32.eqz (local.get $size))
    (then (call $release (local.get $block) (local.get $old_size)) (return (i32.const 0))))
  (if (i32.eqz (local.get $block)) (then (return (call $allocate (local.get $size)))))
  (local.set $smaller (local.get $size))
  (if (i32.gt_u (local.get $size) (local.get $old_size))
    (then
      (local.set $smaller (local.get $old_size))
      (if (i32.eqz (call $fits (i32.sub (local.get $size) (local.get $old_size))))
        (then (return (i32.const 0))))))
  (if (i32.gt_u (local.get $smaller) (global.get $largest_small))
    (then (local.set $moved (call $take_large (local.get $block) (local.get $size))))
    (else
      (if (local.tee $moved (call $take (local.get $size)))
        (then
          (memory.copy (local.get $moved) (local.get $block) (local.get $smaller))
          (call $give_back (local.get $block) (local.get $old_size))))))
  (if (local.get $moved) (then (call $count (i32.sub (local.get $size) (local.get $old_size)))))
  (local.get $moved))

;; A full collection that runs no finalizers. String buffers are freed by a finalizer, and are the
;; only userdata that has one, so those found dead are emptied here.
(func $collect_for_room (param $L i32)
  (local $global i32) (local $object i32)
  (local.set $global (i32.load offset=LuaState.global (local.get $L)))
  (if (i32.or (global.get $stopped) (i32.load8_u offset=GlobalState.noEmergency (local.get $global)))
    (then (return)))
  (call $luaC_fullgc (local.get $L) (i32.const 1))
  (local.set $object (i32.load offset=GlobalState.toBeFinalized (local.get $global)))
  (loop $next
    (if (i32.eqz (local.get $object)) (then (return)))
    (if (i32.eq (i32.load8_u offset=Header.tag (local.get $object)) (i32.const Type.userdata))
      (then
        (call $release (i32.load offset=Box.block (local.get $object)) (i32.load offset=Box.size (local.get $object)))
        (i64.store offset=Box.block (local.get $object) (i64.const 0))))
    (local.set $object (i32.load offset=Header.next (local.get $object)))
    (br $next)))

;; Lua calls this after a first refusal. Only the second is a stop.
(func $tryagain (param $L i32) (param $block i32) (param $old_size i32) (param $size i32) (result i32)
  (call $collect_for_room (local.get $L))
  (if (i32.eqz (local.tee $block (call $reallocate (local.get $block) (local.get $old_size) (local.get $size))))
    (then (call $halt (i32.const Halt.memory))))
  (local.get $block))

;; `luaL_Buffer` would not try again by itself.
(func $resize_buffer (param $block i32) (param $old_size i32) (param $size i32) (result i32)
  (local $moved i32)
  (if (local.tee $moved (call $reallocate (local.get $block) (local.get $old_size) (local.get $size)))
    (then (return (local.get $moved))))
  (local.set $moved (call $tryagain (global.get $thread) (local.get $block) (local.get $old_size) (local.get $size)))
  (if (i32.eqz (local.get $moved)) (then (call $throw_stop (global.get $thread))))
  (local.get $moved))

;; Nor can Lua collect while a stack is moving, so that happens first if it is needed.
(func $luaD_reallocstack (param $L i32) (param $slots i32) (param $raises i32) (result i32)
  (local $growth i32)
  (local.set $growth
    (i32.sub
      (i32.mul (local.get $slots) (i32.const Slot.size))
      (i32.sub (i32.load offset=LuaState.stackEnd (local.get $L)) (i32.load offset=LuaState.stack (local.get $L)))))
  (if (i32.gt_s (local.get $growth) (i32.const 0))
    (then (if (i32.eqz (call $fits (local.get $growth))) (then (call $collect_for_room (local.get $L))))))
  (call $stock.luaD_reallocstack (local.get $L) (local.get $slots) (local.get $raises)))

(func $refuse_string (param $L i32)
  (call $halt (i32.const Halt.string))
  (call $throw_stop (local.get $L)))

;; Every object is made here, strings among them.
(func $luaC_newobj (param $L i32) (param $tag i32) (param $size i32) (result i32)
  (local $global i32) (local $object i32)
  (if (i32.eq (i32.and (local.get $tag) (i32.const Tag.typeMask)) (i32.const Type.string))
    (then
      ;; Unsigned, this also catches a size that has wrapped around.
      (if (i32.gt_u (i32.sub (local.get $size) (i32.const LuaString.overhead)) (global.get $string_limit))
        (then (call $refuse_string (local.get $L))))))
  (local.set $global (i32.load offset=LuaState.global (local.get $L)))
  (local.set $object (call $luaM_malloc_ (local.get $L) (local.get $size) (i32.const 0)))
  ;; One store sets the tag and the colour, and clears a long string's ASCII memo.
  (i32.store offset=Header.tag (local.get $object)
    (i32.or
      (local.get $tag)
      (i32.shl
        (i32.and (i32.load8_u offset=GlobalState.white (local.get $global)) (i32.const Mark.whites))
        (i32.const 8))))
  (i32.store offset=Header.next (local.get $object) (i32.load offset=GlobalState.objects (local.get $global)))
  (i32.store offset=GlobalState.objects (local.get $global) (local.get $object))
  (local.get $object))

;; A buffer becomes a string, so one that outgrows the cap is stopped before it fills the memory.
;; `string.format` asks for up to 418 bytes that it may not use.
(func $prepbuffsize (param $buffer i32) (param $wanted i32) (param $box_index i32) (result i32)
  (local $length i32)
  (local.set $length (i32.load offset=Buffer.length (local.get $buffer)))
  (if (i32.le_u (local.get $wanted) (i32.sub (i32.load offset=Buffer.capacity (local.get $buffer)) (local.get $length)))
    (then (return (i32.add (i32.load offset=Buffer.bytes (local.get $buffer)) (local.get $length)))))
  (if (i64.gt_u
        (i64.add (i64.extend_i32_u (local.get $length)) (i64.extend_i32_u (local.get $wanted)))
        (i64.add (i64.extend_i32_u (global.get $string_limit)) (i64.const 418)))
    (then (call $refuse_string (global.get $thread))))
  (call $stock.prepbuffsize (local.get $buffer) (local.get $wanted) (local.get $box_index)))

;; Stands in for the catchable error that `string.rep` raises past 2 GiB.
(func $refuse_repetition (param $L i32) (param $format i32) (param $arguments i32) (result i32)
  (if (i32.lt_u (global.get $string_limit) (i32.const 0x7fffffff))
    (then (call $refuse_string (local.get $L))))
  (call $luaL_error (local.get $L) (local.get $format) (local.get $arguments)))
