import type { Needs } from "../../case.js";
import type { Scenario, Script } from "../../scenario/scenario.js";
import { oneOf } from "../../verify.js";
import { lua54 } from "./common.js";

/** Each script gives 42 if the answer arrives where it was asked for. */
function waits(id: string, where: string, run: Script, needs?: Needs): Scenario {
  const behaviour = `A script can wait for the host ${where}.`;
  return { id: `wait/${id}`, behaviour, needs, run, expect: { values: [42] } };
}

function cannotWait(id: string, where: string, code: string): Scenario {
  return {
    id: `wait/refused-${id}`,
    behaviour: `Waiting ${where} is an error that says so, and the script can wait again afterwards.`,
    run: {
      lua: `local ok, problem = pcall(function() ${code} end)\nreturn ok, problem, later(42)`,
    },
    expect: { values: [false, /later.*cannot wait/, 42] },
  };
}

export const waiting: Scenario[] = [
  waits("top-level", "at the top level", {
    lua: "local n = later(40) return n + soon(2)",
    javascript: "const n = await later(40); return n + (await soon(2))",
  }),
  waits("tail-call", "in a tail call", { lua: "return later(42)", javascript: "return later(42)" }),
  waits("protected-call", "inside a protected call", {
    lua: "return (select(2, pcall(function() return later(41) + 1 end)))",
    javascript: "try { return (await later(41)) + 1 } catch {}",
  }),
  waits("direct-pcall", "when pcall calls the host function itself", {
    lua: "local ok, n = pcall(later, 42) return ok and n",
  }),
  waits("xpcall", "inside xpcall", {
    lua: "return (select(2, xpcall(function() return later(41) + 1 end, print)))",
  }),
  waits("wrap", "inside a coroutine or an async function", {
    lua: "return coroutine.wrap(function() return later(41) + 1 end)()",
    javascript: "return (async () => (await later(41)) + 1)()",
  }),
  waits("coroutine-body", "when the host function is a coroutine's body", {
    lua: "return coroutine.wrap(later)(42)",
  }),
  waits("nested", "under several layers of coroutines and protected calls", {
    lua: `
      local function dive(depth)
        if depth == 0 then return later(32) end
        local _, _, n = pcall(coroutine.resume, coroutine.create(dive), depth - 1)
        return n + soon(1)
      end
      return dive(10)`,
    javascript: `
        async function dive(depth) {
          if (depth === 0) return later(32);
          try { return (await dive(depth - 1)) + (await soon(1)); } catch {}
        }
        return dive(10);`,
  }),
  waits("metamethod", "inside a metamethod or a proxy's trap", {
    lua: "return setmetatable({}, { __index = function(_, key) return later(key) end })[42]",
    javascript: "return await new Proxy({}, { get: (_, key) => later(Number(key)) })[42]",
  }),
  waits("iterator", "inside an iterator", {
    lua: `
      local total = 0
      for n in function(_, last) if last < 6 then return later(last + 1) end end, nil, 0 do
        total = total + 2 * n
      end
      return total`,
    javascript: `
        async function* count() { for (let n = 1; n <= 6; n++) yield later(n); }
        let total = 0;
        for await (const n of count()) total += 2 * n;
        return total;`,
  }),
  waits("loaded-code", "inside code that it has compiled", {
    lua: `return load("return later(41) + 1")()`,
    javascript: `return eval("(async () => (await later(41)) + 1)")()`,
  }),
  waits(
    "close-handler",
    "inside a __close handler",
    {
      lua: "local n do local guard <close> = setmetatable({}, { __close = function() n = later(42) end }) end return n",
    },
    lua54,
  ),
  waits("thousands", "thousands of times in one unit", {
    lua: "local n = 0 for i = 1, 20000 do n = soon(i) end return n - 19958",
    javascript: "let n; for (let i = 1; i <= 20000; i++) n = await soon(i); return n - 19958",
  }),
  {
    id: "wait/in-callback",
    behaviour: "A stored callback can wait for the host.",
    steps: [
      {
        run: {
          lua: "return function(n) return later(n) + 1 end",
          javascript: "return async (n) => (await later(n)) + 1",
        },
        keep: ["f"],
      },
      { call: "f", args: [41], expect: { values: [42] } },
    ],
  },
  {
    id: "wait/apart-from-yields",
    behaviour: "A coroutine's own yields and its waits for the host do not mix.",
    run: {
      lua: `
        local job = coroutine.create(function(a)
          local b = coroutine.yield(later(a + 1))
          return later(b + 1)
        end)
        local _, first = coroutine.resume(job, 1)
        local between = coroutine.status(job)
        local _, second = coroutine.resume(job, 10)
        return first, between, second, coroutine.status(job)`,
      javascript: `
        const job = (async function* (a) {
          const b = yield await later(a + 1);
          return later(b + 1);
        })(1);
        const [first, second] = [await job.next(), await job.next(10)];
        return [first.value, first.done, second.value, second.done];`,
    },
    expect: { values: [2, "suspended", 11, "dead"] },
    expectIn: { javascript: { values: [2, false, 11, true] } },
  },
  {
    id: "wait/several-values",
    behaviour: "An answer that was waited for may be several values, or none.",
    run: {
      lua: `return select("#", echoLater()), echoLater(1, nil, "c", nil)`,
      javascript: `return [(await echoLater()).length, ...(await echoLater(1, undefined, "c", undefined))]`,
    },
    expect: { values: [0, 1, undefined, "c", undefined] },
  },
  {
    id: "wait/rejection-caught",
    behaviour: "A rejected promise is an error that the script can catch, and it can wait again.",
    run: {
      lua: `local _, problem = pcall(failLater, "no route") return problem, later(42)`,
      javascript: `try { await failLater("no route") } catch (error) { return [error.message, await later(42)] }`,
    },
    expect: { values: [/no route$/, 42] },
  },
  {
    id: "wait/rejection-uncaught",
    behaviour: "A rejection that is not caught ends the run at the line of the call.",
    run: {
      lua: `later()\nfailLater("no route")`,
      javascript: `await later();\nawait failLater("no route")`,
    },
    expect: { error: { message: /no route$/, file: "script", line: 2 } },
  },
  {
    id: "wait/rejection-in-coroutine",
    behaviour: "A rejection inside a coroutine fails that coroutine only.",
    run: {
      lua: `return coroutine.resume(coroutine.create(function() failLater("no route") end))`,
      javascript: `return (async () => failLater("no route"))().catch((error) => [false, error.message])`,
    },
    expect: { values: [false, /no route$/] },
    expectIn: { lua: { values: [false, "script:1: no route"] } },
  },
  {
    id: "wait/error-after",
    behaviour: "An error after a wait reaches the handler that was set up before it.",
    run: {
      lua: `return xpcall(function() later() error("oops", 0) end, function(e) return e .. "!" end)`,
      javascript: `try { await later(); throw "oops" } catch (thrown) { return [false, thrown + "!"] }`,
    },
    expect: { values: [false, "oops!"] },
  },
  {
    id: "wait/top-level-yield",
    behaviour: "Yielding outside a coroutine is an error, and is not taken for a wait.",
    run: { lua: "coroutine.yield(1) note(1)" },
    expect: { error: { message: /yield/ }, noted: [] },
  },
  cannotWait(
    "comparator",
    "in a sort comparator",
    "table.sort({ 2, 1, 3 }, function(a, b) return later(a < b) end)",
  ),
  cannotWait(
    "gsub",
    "in a gsub callback",
    `string.gsub("a", ".", function(c) return later(c) end)`,
  ),
  cannotWait("gsub-direct", "as a gsub replacement", `string.gsub("a", ".", later)`),
  cannotWait(
    "tostring",
    "in a __tostring",
    `tostring(setmetatable({}, { __tostring = function() return later("a") end }))`,
  ),
  {
    id: "wait/coroutine-in-gsub",
    behaviour:
      "A coroutine inside a gsub callback gets the host's answer or an error, never a wrong value.",
    run: {
      lua: `
        local _, result = pcall(string.gsub, "a", ".", function()
          return coroutine.wrap(function() return later("answer") end)()
        end)
        return result, later(42)`,
    },
    expect: { values: [oneOf("answer", /later.*cannot wait/), 42] },
  },
  {
    id: "wait/synchronous-anywhere",
    behaviour: "A host function that answers at once works where a script cannot wait.",
    run: {
      lua: `return (("ab"):gsub(".", function(c) return same(c) .. "!" end))`,
      javascript: `return "ab".replace(/./g, (c) => same(c) + "!")`,
    },
    expect: { values: ["a!b!"] },
  },
];
