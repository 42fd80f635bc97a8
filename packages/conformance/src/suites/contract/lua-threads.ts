import type { Scenario } from "../../scenario/scenario.js";
import { collector, lua54 } from "./common.js";

const isSound = { run: { lua: "return later(add(40, 2))" }, expect: { values: [42] } };

/** An adapter runs units on threads and waits by yielding. None of that may show or break. */
export const luaThreads: Scenario[] = [
  {
    id: "threads/top-level",
    behaviour: "At its top level a script is not in a coroutine, also after a wait.",
    run: {
      lua: `
        later()
        local inside = coroutine.wrap(function() later() return coroutine.isyieldable() end)()
        return coroutine.isyieldable(), select(2, coroutine.running()), inside`,
    },
    expect: { values: [false, true, true] },
  },
  {
    id: "threads/own-thread-kept",
    behaviour: "A script that keeps its unit's thread can resume it neither then nor later.",
    steps: [
      {
        run: { lua: "own = coroutine.running() return (coroutine.resume(own))" },
        expect: { values: [false] },
      },
      { run: { lua: "return (coroutine.resume(own))" }, expect: { values: [false] } },
      isSound,
    ],
  },
  {
    id: "threads/own-thread-closed",
    behaviour: "Closing the thread of an earlier unit, stopped or not, does the sandbox no harm.",
    needs: lua54,
    steps: [
      { run: { lua: "first = coroutine.running()" } },
      {
        run: { lua: "second = coroutine.running() never()" },
        abort: { afterMs: 1 },
        expect: { limit: "aborted" },
      },
      { run: { lua: "pcall(coroutine.close, first) pcall(coroutine.close, second)" } },
      isSound,
    ],
  },
  {
    id: "threads/status-after-wait",
    behaviour:
      "After a wait, a coroutine is still running and the one that resumed it still normal.",
    run: {
      lua: `
        return coroutine.wrap(function()
          local outer = coroutine.running()
          return coroutine.wrap(function()
            later()
            return coroutine.status(outer), coroutine.status(coroutine.running())
          end)()
        end)()`,
    },
    expect: { values: ["normal", "running"] },
  },
  {
    id: "threads/wait-in-message-handler",
    behaviour: "A message handler that waits never makes xpcall report success.",
    steps: [
      {
        run: { lua: "return (xpcall(error, function() return later(1) end))" },
        expect: { values: [false] },
      },
      isSound,
    ],
  },
  {
    id: "threads/wait-in-finalizer",
    behaviour: "A finalizer that tries to wait gets an error that says so.",
    needs: collector,
    steps: [
      {
        run: {
          lua: `
            local function finalize() problem = select(2, pcall(later, 1)) end
            coroutine.wrap(setmetatable)({}, { __gc = finalize })
            collectgarbage() collectgarbage()
            return problem`,
        },
        expect: { values: [/cannot wait/] },
      },
      isSound,
    ],
  },
  {
    id: "threads/failing-finalizer",
    behaviour: "An error in a finalizer does not fail the unit that it happens to run in.",
    needs: { ...collector, ...lua54 },
    run: {
      lua: "coroutine.wrap(setmetatable)({}, { __gc = error }) collectgarbage() collectgarbage() return 1",
    },
    expect: { values: [1] },
  },
  {
    id: "threads/collector-after-stop",
    behaviour: "After a stop inside a finalizer, garbage is still collected and finalized.",
    needs: collector,
    given: { limits: { instructions: 100_000, memoryBytes: 2 ** 22 } },
    steps: [
      {
        run: {
          lua: `
            coroutine.wrap(setmetatable)({}, { __gc = function() while true do end end })
            collectgarbage() collectgarbage()`,
        },
        expect: { limit: "instructions" },
      },
      {
        run: {
          lua: `
            coroutine.wrap(setmetatable)({}, { __gc = function() finalized = true end })
            for i = 1, 400 do local scratch = ("x"):rep(100000) end
            return finalized, collectgarbage("isrunning")`,
        },
        expect: { values: [true, true] },
      },
    ],
  },
  {
    id: "threads/close-handler-on-error",
    behaviour: "An error that ends a unit runs its __close handlers, on the unit's budget.",
    needs: lua54,
    given: { limits: { instructions: 5_000 } },
    steps: [
      {
        run: {
          lua: `local guard <close> = setmetatable({}, { __close = function() note("closed") end }) error("oops")`,
        },
        expect: { error: { message: /oops$/ }, noted: ["closed"] },
      },
      {
        run: {
          lua: `local guard <close> = setmetatable({}, { __close = function() while true do end end }) error("oops")`,
        },
        expect: { limit: "instructions" },
      },
      isSound,
    ],
  },
];
