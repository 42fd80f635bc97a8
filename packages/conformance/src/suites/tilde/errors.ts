import type { TildeCase } from "./case.js";

const message = { emit: "message", subject: "Grüße 😀 100%s" } as const;

export const errorCases: readonly TildeCase[] = [
  {
    id: "errors/others-go-on",
    behaviour: "After an error, the other handlers, commands and jobs still run.",
    files: {
      "init.lua": `
        local function fail() error("boom") end
        jobs.add(fail)
        jobs.add(function() print("job") end)
        events.on("message", fail)
        events.on("message", function() print("handler") end)
        commands.register("bad", fail)
        commands.register("good", function() print("command") end)`,
    },
    steps: [message, { command: "bad" }, { command: "good" }],
    log: ["Lua: job", "Lua: handler", "Lua: command"],
    errors: [{ unit: "job" }, { unit: "handler", name: "message" }, { name: "bad" }],
  },
  {
    id: "errors/published",
    behaviour: "An error is logged and published to scripts as script_error.",
    files: {
      "init.lua": `events.on("script_error", function(e) print(e.unit, e.file, e.line, e.message) end)
        jobs.add(function() error("boom") end)`,
    },
    log: ["Lua: job init.lua 2 init.lua:2: boom"],
    errors: [{ message: "init.lua:2: boom" }],
  },
  {
    id: "errors/text-as-it-is",
    behaviour: "The text of an error goes to the log as it is, whatever a script put in it.",
    files: { "init.lua": `events.on("message", function(e) error(e.subject) end)` },
    steps: [message],
    log: [],
    errors: [{ message: `init.lua:1: ${message.subject}` }],
  },
  {
    id: "errors/init-keeps-its-start",
    behaviour: "A failure in init.lua ends that file, and what it did before stays.",
    files: {
      "init.lua": `
        kept = "kept"
        events.on("message", function() print(kept) end)
        error("halfway")
        events.on("message", function() print("too late") end)`,
    },
    steps: [message],
    log: ["Lua: kept"],
    errors: [{ unit: "file", name: "init.lua", line: 4 }],
  },
  {
    id: "errors/syntax",
    behaviour: "A file that does not compile is a script_error, and the next file still runs.",
    files: {
      "keybind.lua": `\nlocal = 1`,
      "init.lua": `events.on("script_error", function(e) print(e.file, e.line) end)`,
    },
    log: ["Lua: keybind.lua 2"],
    errors: [{ name: "keybind.lua" }],
  },
  {
    id: "errors/failing-error-handler",
    behaviour: "A script_error handler that fails, at once or in a job, does not loop.",
    files: {
      "init.lua": `
        events.on("script_error", function()
          jobs.add(function() error("third", 0) end)
          error("second", 0)
        end)
        events.on("script_error", function(e) print(e.message) end)
        error("first", 0)`,
    },
    log: ["Lua: first"],
    errors: [{ message: "first" }, { message: "second" }, { message: "third" }],
  },
];
