import { expectPinned, Module } from "@tidelock/wasm-rewriter";

/** quickjs-emscripten 0.32.0's release-sync build. Every index and offset here belongs to it. */
const PINNED_SHA256 = "105c3bed22d457e43e3d1c3c1c6959fda62a8fe06f0fc8a985303c3a2be72232";

/** Functions by their index, under their names in the C source. */
const functions = {
  JS_FreeValue: 0,
  JS_GetPropertyInternal: 5,
  JS_FreeAtom: 6,
  js_malloc: 20,
  JS_ThrowRangeError: 31,
  JS_ThrowInternalError: 35,
  string_buffer_end: 41,
  JS_NewArray: 47,
  JS_HasProperty: 56,
  JS_GetPropertyValue: 61,
  emit_source_pos: 79,
  JS_NewObject: 84,
  JS_NewCFunctionData: 92,
  JS_ThrowStackOverflow: 97,
  add_property: 107,
  js_poll_interrupts: 108,
  get_proxy_method: 111,
  JS_NewObjectClass: 117,
  JS_Throw: 119,
  free: 123,
  malloc: 131,
  JS_FreeContext: 172,
  JS_ThrowOutOfMemory: 182,
  rqsort: 198,
  JS_CallInternal: 202,
  js_alloc_string: 205,
  js_parse_statement_or_decl: 210,
  js_new_string_rope: 224,
  JS_AutoInitProperty: 231,
  JS_NewObjectFromShape: 235,
  emit_return: 249,
  expand_fast_array: 262,
  sbrk: 267,
  JS_NewPromiseCapability: 268,
  string_buffer_realloc: 306,
  build_backtrace: 329,
  JS_IteratorNext2: 397,
  string_buffer_set_error: 411,
  JS_NewAtomStr: 416,
  lre_poll_timeout: 421,
  js_compile_regexp: 456,
  js_def_malloc: 480,
  JS_ThrowInterrupted: 483,
  JS_ToCStringLen2: 563,
  string_cmp: 565,
  JS_EvalFunctionInternal: 669,
  JS_EvalInternal: 710,
  JS_RunGCInternal: 712,
  js_alloc_string_rt: 741,
  realloc: 756,
  JS_EvalFunction: 758,
  __JS_EvalInternal: 973,
  js_call_bound_function: 1005,
  js_call_c_function: 1017,
  js_def_realloc: 1040,
  js_def_free: 1041,
  JS_NewRuntime: 1046,
  js_string_pad: 1256,
  js_string_repeat: 1258,
};

/** Opens the published binary and names what the rewrite refers to. */
export function openPinned(binary: Uint8Array): Module {
  expectPinned(binary, PINNED_SHA256);
  const module = new Module(binary);
  const names = new Map(Object.entries(functions).map(([name, at]) => [`$${at}`, `$${name}`]));
  module.rename("func", names.set(module.exported("N"), "$QTS_NewContext"));
  module.rename("global", new Map([["$global$0", "$stack_pointer"]]));
  return module;
}
