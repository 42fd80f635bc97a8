import type { Scenario, Script } from "../../scenario/scenario.js";
import { between } from "../../verify.js";
import { collector, KiB, MiB } from "./common.js";

const given = { limits: { memoryBytes: 4 * MiB, instructions: Infinity } };

/** Each script would finish with some 40 MB live, so an engine without the limit ends too. */
function hoards(id: string, what: string, run: Script): Scenario {
  const behaviour = `Memory held in ${what} counts against the limit.`;
  return { id: `memory/${id}`, behaviour, given, run, expect: { limit: "memory" } };
}

export const memory: Scenario[] = [
  {
    ...hoards("tables", "many small tables", {
      lua: "local all = {}\nfor i = 1, 500000 do all[i] = { i } end",
    }),
    required: true,
    expect: { limit: "memory", error: { message: /4194304 bytes/, line: 2 } },
  },
  hoards("one-table", "the slots of one table", {
    lua: "local all = {} for i = 1, 2500000 do all[i] = i end",
  }),
  hoards("strings", "strings", {
    lua: `local all = {} for i = 1, 4000 do all[i] = ("x"):rep(10000) .. i end`,
  }),
  hoards("keys", "the keys of a table", {
    lua: `local all = {} for i = 1, 4000 do all[("x"):rep(10000) .. i] = true end`,
  }),
  hoards("closures", "closures", {
    lua: "local f for i = 1, 700000 do local g = f f = function() return g end end",
  }),
  hoards("metatables", "metatables", {
    lua: "local t = {} for i = 1, 700000 do t = setmetatable({}, t) end",
  }),
  hoards("coroutines", "the stacks of suspended coroutines", {
    lua: `
      local all = {}
      for i = 1, 400 do
        all[i] = coroutine.wrap(function() local own = ("x"):rep(100000) .. i coroutine.yield() end)
        all[i]()
      end`,
  }),
  hoards("compiled-code", "compiled code", {
    lua: `
      local source, all = ("x = y + 1 "):rep(2000), {}
      for i = 1, 1000 do all[i] = load(source) end`,
  }),
  hoards("iterators", "the library's iterators", {
    lua: `local all = {} for i = 1, 400 do all[i] = (("x"):rep(100000) .. i):gmatch(".") end`,
  }),
  {
    ...hoards("host-values", "values from the host", {
      lua: "local all = {} for i = 1, 400 do all[i] = input() end",
    }),
    input: Array.from({ length: 6_000 }, (_, i) => i),
  },
  {
    id: "memory/large-argument",
    behaviour: "An argument from the host that does not fit stops the unit and spares the sandbox.",
    given,
    steps: [
      { run: { lua: "return function(list) return #list end" }, keep: ["count"] },
      { call: "count", args: [new Array(1_500_000).fill(1)], expect: { limit: "memory" } },
      { call: "count", args: [[1, 2]], expect: { values: [2] } },
    ],
  },
  {
    id: "memory/garbage-is-free",
    behaviour: "A script with little live data may make ten times the limit in garbage.",
    given,
    run: {
      lua: `
        local live = ("x"):rep(1000000)
        for i = 1, 4000 do local scratch = { live:sub(1, 10000) .. i } end
        return #live`,
    },
    expect: { values: [1_000_000] },
  },
  {
    id: "memory/garbage-and-buffers",
    behaviour: "Garbage does not count against a string that the library is building.",
    given,
    run: {
      lua: `
        local live, part = ("x"):rep(1000000), ("y"):rep(1000)
        for i = 1, 60 do local scratch = part:rep(400) end
        return #live`,
    },
    expect: { values: [1_000_000] },
  },
  {
    id: "memory/collector-stopped",
    behaviour: "Turning the collector off neither lifts the limit nor makes garbage count.",
    needs: collector,
    given,
    steps: [
      { run: { lua: `collectgarbage("stop") for i = 1, 400 do local s = ("x"):rep(100000) end` } },
      {
        run: { lua: `collectgarbage("stop") local all = {} for i = 1, 500000 do all[i] = {} end` },
        expect: { limit: "memory" },
      },
    ],
  },
  {
    id: "memory/adds-up-over-units",
    behaviour: "What a sandbox keeps counts in its later units, until it lets go.",
    given,
    steps: [
      {
        run: {
          lua: `all = {} function fill(n) for i = 1, n do all[#all + 1] = ("x"):rep(100000) .. i end end`,
        },
      },
      ...Array.from({ length: 3 }, () => ({ run: { lua: "fill(5)" } })),
      { run: { lua: "fill(32)" }, expect: { limit: "memory" } },
      { run: { lua: "all = nil" }, options: { limits: { memoryBytes: 8 * MiB } } },
      { run: { lua: "all = {} fill(15) return #all" }, expect: { values: [15] } },
    ],
  },
  {
    id: "memory/freed-by-stop",
    behaviour: "What only the stopped script held is free for the next unit.",
    given,
    steps: [
      {
        run: { lua: `local all = {} for i = 1, 400 do all[i] = ("x"):rep(100000) .. i end` },
        expect: { limit: "memory" },
      },
      { run: { lua: `local all = {} for i = 1, 15 do all[i] = ("x"):rep(100000) .. i end` } },
    ],
  },
  {
    id: "memory/peak",
    behaviour: "Usage gives the peak of each unit's own state.",
    steps: [
      {
        in: "fresh",
        run: { lua: `local text = ("x"):rep(3000000) return #text` },
        expect: { usage: { peakMemoryBytes: between(3_000_000, 16 * MiB) } },
      },
      {
        in: "fresh",
        run: { lua: "return 1" },
        expect: { usage: { peakMemoryBytes: between(1, MiB) } },
      },
    ],
  },
  {
    id: "memory/result-is-bounded",
    behaviour: "A result that is small in the script and huge as a copy is stopped.",
    given,
    run: {
      lua: `local text, all = ("x"):rep(100000), {} for i = 1, 400 do all[i] = text end return all`,
    },
    expect: { limit: "memory" },
  },
  {
    id: "memory/arguments-are-bounded",
    behaviour: "Arguments that are small in the script and huge as a copy never reach the host.",
    given,
    run: {
      lua: `
        local text, all = ("x"):rep(100000), {}
        for i = 1, 400 do all[i] = text end
        pcall(note, table.unpack(all))`,
    },
    expect: { limit: "memory", noted: [] },
  },
  {
    id: "memory/each-copy-on-its-own",
    behaviour: "Copies to the host are bounded one by one, not in sum.",
    given,
    run: { lua: `local text = ("x"):rep(100000) for i = 1, 100 do identical(text, 1) end` },
    expect: { usage: { hostCalls: 100 } },
  },
  {
    id: "memory/released-functions",
    behaviour: "A function that the host has released no longer holds its memory.",
    given,
    steps: Array.from({ length: 12 }, () => [
      {
        run: { lua: `local own = ("x"):rep(${512 * KiB}) return function() return own end` },
        keep: ["f"],
      },
      { release: "f" },
    ]).flat(),
  },
];
