import { expect, matches, only, replace, wat, type Module } from "@tidelock/wasm-rewriter";

const EVAL_FLAG_ASYNC = 128;
const FUNCTION_KIND_ASYNC = 2;

/**
 * QuickJS can compile global code with top-level `await`. This lets such code `return` too, and
 * makes it give nothing otherwise, so a script runs as written, with no text wrapped around it.
 */
export function allowTopLevelReturn(module: Module): void {
  const isEval = wat`(i32.load offset=32 (local.tee $1 (i32.load offset=52 (local.get $0))))`;
  const statement = module.func("$js_parse_statement_or_decl");
  const refusal = only(matches(statement, wat`(if ${isEval} _)`), "check for a stray return");
  const kind = wat`(i32.load8_u offset=104 (local.get $1))`;
  const isAsync = wat`(i32.eq ${kind} (i32.const ${FUNCTION_KIND_ASYNC}))`;
  refusal[1] = wat`(i32.and (i32.ne ${isEval} (i32.const 0)) (i32.eqz ${isAsync}))`;

  // A module keeps no completion value, and now neither does a script.
  const isModule = wat`(i32.load offset=64 (local.get $7))`;
  const tests = matches(module.func("$__JS_EvalInternal"), isModule);
  expect(tests.length === 2, "two tests for a module in js_parse_program");
  const isScript = wat`(i32.and (local.get $5) (i32.const ${EVAL_FLAG_ASYNC}))`;
  for (const test of tests) replace(test, wat`(i32.or ${isModule} ${isScript})`);
}
