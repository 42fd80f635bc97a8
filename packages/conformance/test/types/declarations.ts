// Compiled, never run: types.test.ts fails on any error, an unused @ts-expect-error included.
import { createRuntime, float, hostFunction, hostFunctionFor, multiple, t } from "@tidelock/core";
import type { Engine, HostCall, Infer, Result, ScriptFunction, Value } from "@tidelock/core";
import { expectTypeOf } from "vitest";

const Plant = t.record({
  name: t.string,
  kind: t.literal("herb", "tree"),
  height: t.optional(t.number),
  tags: t.list(t.union(t.string, t.integer)),
});
type Flat<T> = { -readonly [K in keyof T]: T[K] };
expectTypeOf<Flat<Infer<typeof Plant>>>().toEqualTypeOf<{
  name: string;
  kind: "herb" | "tree";
  height?: number | undefined;
  tags: (string | number)[];
}>();

hostFunction(
  {
    params: [
      ["flag", t.boolean],
      ["raw", t.bytes],
      ["sizes", t.optional(t.dictionary(t.number))],
      ["handler", t.callback()],
    ],
    rest: ["more", t.any],
  },
  (flag, raw, sizes, handler, more, call) => {
    expectTypeOf(flag).toEqualTypeOf<boolean>();
    expectTypeOf(raw).toEqualTypeOf<string | Uint8Array>();
    expectTypeOf(sizes).toEqualTypeOf<Record<string, number> | undefined>();
    expectTypeOf(handler).toEqualTypeOf<ScriptFunction>();
    expectTypeOf(more).toEqualTypeOf<Value[]>();
    expectTypeOf(call).toEqualTypeOf<HostCall>();
  },
);

hostFunction({ returns: t.number }, () => float(3));
hostFunction({ returns: t.string }, async () => "later");
hostFunction({ returns: [t.string, t.integer] }, () => multiple("a", 1));
// @ts-expect-error: the wrong kind of result
hostFunction({ returns: t.string }, () => 1);
// @ts-expect-error: the wrong kind of result, later
hostFunction({ returns: t.string }, async () => 1);
// @ts-expect-error: results in the wrong order
hostFunction({ returns: [t.string, t.integer] }, () => multiple(1, "a"));
// @ts-expect-error: a field is missing
hostFunction({ returns: Plant }, () => ({ name: "kale" }));
// @ts-expect-error: the wrong kind of parameter
hostFunction({ params: [["count", t.integer]] }, (count: string) => void count);

declare const engine: Engine;
const whoAmI = hostFunctionFor<{ user: string }>()(
  { returns: t.string },
  (call) => call.context.user,
);
const runtime = await createRuntime({ engine, api: { whoAmI }, context: { user: "ada" } });
// @ts-expect-error: not the context that the API reads
await runtime.run("", { context: { id: 1 } });
// @ts-expect-error: there is no such limit
await runtime.run("", { limits: { timeout: 1 } });

declare const result: Result;
if (result.status === "ok") expectTypeOf(result.error).toEqualTypeOf<undefined>();
else expectTypeOf(result.error.message).toEqualTypeOf<string>();
