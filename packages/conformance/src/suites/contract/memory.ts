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
      javascript: "const all = [];\nfor (let i = 0; i < 500000; i++) all.push([i])",
    }),
    required: true,
    expect: { limit: "memory", error: { message: /4194304 bytes/, line: 2 } },
  },
  hoards("one-table", "the slots of one table", {
    lua: "local all = {} for i = 1, 2500000 do all[i] = i end",
    javascript: "const all = []; for (let i = 0; i < 5000000; i++) all.push(i)",
  }),
  hoards("strings", "strings", {
    lua: `local all = {} for i = 1, 4000 do all[i] = ("x"):rep(10000) .. i end`,
    javascript: `const all = []; for (let i = 0; i < 4000; i++) all.push("x".repeat(10000))`,
  }),
  hoards("keys", "the keys of a table", {
    lua: `local all = {} for i = 1, 4000 do all[("x"):rep(10000) .. i] = true end`,
    javascript: `const all = {}; for (let i = 0; i < 4000; i++) all["x".repeat(10000) + i] = true`,
  }),
  hoards("closures", "closures", {
    lua: "local f for i = 1, 700000 do local g = f f = function() return g end end",
    javascript: "let f; for (let i = 0; i < 400000; i++) { const g = f; f = () => g }",
  }),
  hoards("metatables", "metatables", {
    lua: "local t = {} for i = 1, 700000 do t = setmetatable({}, t) end",
    javascript: "let o = {}; for (let i = 0; i < 250000; i++) o = Object.create(o)",
  }),
  hoards("coroutines", "the stacks of suspended coroutines", {
    lua: `
      local all = {}
      for i = 1, 400 do
        all[i] = coroutine.wrap(function() local own = ("x"):rep(100000) .. i coroutine.yield() end)
        all[i]()
      end`,
    javascript: `
        function* hold() { const own = "x".repeat(100000); yield; }
        const all = Array.from({ length: 400 }, hold);
        for (const job of all) job.next();`,
  }),
  hoards("compiled-code", "compiled code", {
    lua: `
      local source, all = ("x = y + 1 "):rep(2000), {}
      for i = 1, 1000 do all[i] = load(source) end`,
    javascript: `
        const source = "x = y + 1;".repeat(2000);
        const all = Array.from({ length: 1000 }, () => new Function(source));`,
  }),
  hoards("iterators", "the library's iterators", {
    lua: `local all = {} for i = 1, 400 do all[i] = (("x"):rep(100000) .. i):gmatch(".") end`,
    javascript: `const all = []; for (let i = 0; i < 400; i++) all.push("x".repeat(100000).matchAll(/./g))`,
  }),
  {
    ...hoards("host-values", "values from the host", {
      lua: "local all = {} for i = 1, 400 do all[i] = input() end",
      javascript: "const all = []; for (let i = 0; i < 800; i++) all.push(input())",
    }),
    input: Array.from({ length: 6_000 }, (_, i) => i),
  },
  {
    id: "memory/large-argument",
    behaviour: "An argument from the host that does not fit stops the unit and spares the sandbox.",
    given,
    steps: [
      {
        run: {
          lua: "return function(list) return #list end",
          javascript: "return (list) => list.length",
        },
        keep: ["count"],
      },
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
      javascript: `
        const live = "x".repeat(1000000);
        for (let i = 0; i < 4000; i++) {
          const cycle = { text: live.slice(0, 10000) };
          cycle.self = cycle;
        }
        return live.length;`,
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
      javascript: `
        const live = "x".repeat(1000000);
        for (let i = 0; i < 30; i++) {
          const cycle = { text: "y".repeat(1400000) };
          cycle.self = cycle;
        }
        return live.length;`,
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
          javascript: `all = []; function fill(n) { while (n--) all.push("x".repeat(100000)) }`,
        },
      },
      ...Array.from({ length: 3 }, () => ({ run: { lua: "fill(5)", javascript: "fill(5)" } })),
      { run: { lua: "fill(32)", javascript: "fill(32)" }, expect: { limit: "memory" } },
      {
        run: { lua: "all = nil", javascript: "all = null" },
        options: { limits: { memoryBytes: 8 * MiB } },
      },
      {
        run: {
          lua: "all = {} fill(15) return #all",
          javascript: "all = []; fill(15); return all.length",
        },
        expect: { values: [15] },
      },
    ],
  },
  {
    id: "memory/freed-by-stop",
    behaviour: "What only the stopped script held is free for the next unit.",
    given,
    steps: [
      {
        run: {
          lua: `local all = {} for i = 1, 400 do all[i] = ("x"):rep(100000) .. i end`,
          javascript: `const all = []; for (let i = 0; i < 400; i++) all.push("x".repeat(100000))`,
        },
        expect: { limit: "memory" },
      },
      {
        run: {
          lua: `local all = {} for i = 1, 15 do all[i] = ("x"):rep(100000) .. i end`,
          javascript: `const all = []; for (let i = 0; i < 15; i++) all.push("x".repeat(100000))`,
        },
      },
    ],
  },
  {
    id: "memory/very-wide-limits",
    behaviour:
      "Memory and string limits past 32 bits, or lifted, do not wrap around to small ones.",
    given: { limits: { memoryBytes: MiB, stringBytes: KiB } },
    steps: [2 ** 31 + 5, 2 ** 32 + 5, Infinity].map((bytes) => ({
      run: { lua: `return #("x"):rep(2000000)`, javascript: `return "x".repeat(2000000).length` },
      options: { limits: { memoryBytes: bytes, stringBytes: bytes } },
      expect: { values: [2_000_000] },
    })),
  },
  {
    id: "memory/peak",
    behaviour: "Usage gives the peak of each unit's own state.",
    steps: [
      {
        in: "fresh",
        run: {
          lua: `local text = ("x"):rep(3000000) return #text`,
          javascript: `return "x".repeat(3000000).length`,
        },
        expect: { usage: { peakMemoryBytes: between(3_000_000, 16 * MiB) } },
      },
      {
        in: "fresh",
        run: { lua: "return 1", javascript: "return 1" },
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
      javascript: `return Array(400).fill("x".repeat(100000))`,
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
      javascript: `try { note(...Array(400).fill("x".repeat(100000))) } catch {}`,
    },
    expect: { limit: "memory", noted: [] },
  },
  {
    id: "memory/each-copy-on-its-own",
    behaviour: "Copies to the host are bounded one by one, not in sum.",
    given,
    run: {
      lua: `local text = ("x"):rep(100000) for i = 1, 100 do identical(text, 1) end`,
      javascript: `const text = "x".repeat(100000); for (let i = 0; i < 100; i++) identical(text, 1)`,
    },
    expect: { usage: { hostCalls: 100 } },
  },
  {
    id: "memory/released-functions",
    behaviour: "A function that the host has released no longer holds its memory.",
    given,
    steps: Array.from({ length: 12 }, () => [
      {
        run: {
          lua: `local own = ("x"):rep(${512 * KiB}) return function() return own end`,
          javascript: `const own = "x".repeat(${512 * KiB}); return () => own`,
        },
        keep: ["f"],
      },
      { release: "f" },
    ]).flat(),
  },
];
