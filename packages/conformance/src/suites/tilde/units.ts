import type { TildeCase } from "./case.js";

const smallBudget = "[scripting]\nmax_instructions = 100000";
const stopped = { message: "stopped after exceeding 100000 instructions", limit: "instructions" };
const message = { emit: "message", subject: "" } as const;

/** One unit of each kind, each of which calls `work` with its name. */
function everyUnit(work: string): Pick<TildeCase, "files" | "steps" | "config"> {
  return {
    config: smallBudget,
    files: {
      "keybind.lua": `
        function work(name) ${work} end
        keys.bind("k", function() work("key") end)
        work("keybind")`,
      "init.lua": `
        events.on("message", function() work("first handler") end)
        events.on("message", function() work("second handler") end)
        commands.register("go", function()
          timers.after(0, function() timers.after(0, function() print("end") end) work("timer") end)
          work("command")
        end)
        jobs.add(function() work("job") end)
        work("init")`,
    },
    steps: [message, { key: "k" }, { command: "go" }, { untilLogged: "Lua: end" }],
  };
}

export const unitCases: readonly TildeCase[] = [
  {
    id: "units/default-budget",
    behaviour: "A unit is stopped after 10,000,000 instructions, and not before.",
    files: {
      "init.lua": `
        for _ = 1, 9990000 do end
        print("within")
        for _ = 1, 10000 do end
        print("beyond")`,
    },
    log: ["Lua: within"],
    errors: [{ message: "stopped after exceeding 10000000 instructions", name: "init.lua" }],
  },
  {
    id: "units/own-budget",
    behaviour: "Each file, handler, command, key function, job and timer has a whole budget.",
    ...everyUnit(`for _ = 1, 90000 do end print(name)`),
    log: ["keybind", "init", "job", "first handler", "second handler", "key", "command", "timer"]
      .concat("end")
      .map((name) => `Lua: ${name}`),
  },
  {
    id: "units/each-is-stopped",
    behaviour: "A unit of any kind that goes over is stopped, and the rest of it does not run.",
    ...everyUnit(`for _ = 1, 110000 do end print(name)`),
    log: ["Lua: end"],
    errors: (["file", "file", "job", "handler", "handler", "key", "command", "timer"] as const).map(
      (unit) => ({ ...stopped, unit }),
    ),
  },
  {
    id: "units/command-from-script",
    behaviour: "A script's command that another script runs is a unit of its own.",
    config: smallBudget,
    files: {
      "init.lua": `
        commands.register("work", function(n) for _ = 1, 90000 do end print("work", n) end)
        commands.run("work", 1)
        commands.run("work", 2)
        print(commands.run("archive"))`,
    },
    log: ["Lua: archived", "Lua: work 1", "Lua: work 2"],
  },
  {
    id: "units/one-at-a-time",
    behaviour: "No unit starts while another is running, even one that waits for the program.",
    files: {
      "init.lua": `
        timers.after(0, function() print("timer") end)
        jobs.add(function() print("job") mail.echo("") print("job done") end)
        print(mail.echo("init done"))`,
    },
    steps: [{ untilLogged: "Lua: timer" }],
    log: ["Lua: init done", "Lua: job", "Lua: job done", "Lua: timer"],
  },
  {
    id: "units/pcall",
    behaviour: "Neither pcall nor xpcall catches the stop, which is published as script_error.",
    config: smallBudget,
    files: {
      "init.lua": `
        local function spin() while true do end end
        events.on("script_error", function(e) print(e.message) end)
        jobs.add(function() print(xpcall(spin, print)) end)
        print(pcall(spin))`,
    },
    log: [`Lua: ${stopped.message}`, `Lua: ${stopped.message}`],
    errors: [stopped, stopped],
  },
  {
    id: "units/module-shares-budget",
    behaviour: "A required module spends the budget of the unit that requires it.",
    config: smallBudget,
    files: {
      "slow.lua": `for _ = 1, 60000 do end`,
      "init.lua": `
        jobs.add(function() print(require("slow")) end)
        for _ = 1, 60000 do end
        require("slow")`,
    },
    log: ["Lua: true"],
    errors: [{ ...stopped, file: "slow.lua" }],
  },
  {
    id: "units/memory-is-not-counted",
    behaviour: "The budget counts instructions and not memory.",
    config: "[scripting]\nmax_instructions = 1000",
    files: { "init.lua": `local s = ("x"):rep(1024):rep(10240) print(#(s .. s))` },
    log: ["Lua: 20971520"],
  },
  {
    id: "backstops/time",
    behaviour: "A unit that would hang the program inside a library call is stopped and reported.",
    options: { backstops: { timeMs: 300 } },
    files: {
      "init.lua": `
        for _, letter in ipairs({ "a", "é" }) do
          jobs.add(function() print(pcall(string.find, letter:rep(3000), ".-.-.-.-b")) end)
        end
        jobs.add(function() print("alive") end)`,
    },
    log: ["Lua: alive"],
    errors: [{ limit: "time" }, { limit: "time" }],
  },
  {
    id: "backstops/memory",
    behaviour: "A unit that would exhaust the program's memory is stopped and reported.",
    options: { backstops: { memoryBytes: 4 * 2 ** 20 } },
    files: {
      "init.lua": `
        for _, letter in ipairs({ "a", "é" }) do
          jobs.add(function() print(pcall(string.gsub, letter:rep(30000), ".", letter:rep(30000))) end)
        end
        jobs.add(function() print("alive") end)`,
    },
    log: ["Lua: alive"],
    errors: [{ limit: "memory" }, { limit: "memory" }],
  },
];
