import { containing, Matcher } from "../../verify.js";
import type { TildeCase } from "./case.js";

const config = "[scripting]\nwrite_definitions = true";
const files = { "init.lua": `print("ran")` };
const leftAlone = [/^\[warn\] definitions\.lua is left as it is/, "Lua: ran"];
const mark = "-- Written by Tidelock at every load. Edits are lost.\n";

const functions = `events.on events.off commands.register commands.run commands.archive keys.bind
  log.debug log.info log.warn log.error jobs.add timers.after timers.every timers.cancel mail.echo`;
const entries = [
  ...functions.split(/\s+/).flatMap((name) => [`${name.split(".")[0]} = {}`, `function ${name}(`]),
  '"message"',
  '"script_error"',
];
const everyEntry = new Matcher(`text with ${entries.join(" ")}`, (text) =>
  entries.every((entry) => String(text).includes(entry)),
);

export const editorCases: readonly TildeCase[] = [
  {
    id: "editor/written",
    behaviour: "write_definitions writes every module, function and event name, and .luarc.json.",
    config,
    files,
    log: ["Lua: ran"],
    leaves: { "definitions.lua": everyEntry, ".luarc.json": /"runtime.version": "Lua 5\.\d"/ },
    listing: [".luarc.json", "definitions.lua", "init.lua", "keybind.lua"],
  },
  {
    id: "editor/rewritten",
    behaviour: "definitions.lua is rewritten at every load, so an edit to it is lost.",
    config,
    files,
    steps: [{ write: { "definitions.lua": mark + "-- my edit\n".repeat(5000) } }, "reload"],
    log: ["Lua: ran", "Lua: ran"],
    leaves: { "definitions.lua": /^(?![^]*my edit)[^]*function events\.on/ },
  },
  {
    id: "editor/foreign-files",
    behaviour: "Someone else's definitions.lua and an existing .luarc.json are never overwritten.",
    config,
    files: { ...files, "definitions.lua": "-- mine", ".luarc.json": "{}" },
    log: leftAlone,
    leaves: { "definitions.lua": "-- mine", ".luarc.json": "{}" },
  },
  {
    id: "editor/not-through-links",
    behaviour: "The editor files are never written through a link.",
    config,
    files: { ...files, "../elsewhere.lua": mark },
    links: { "definitions.lua": "../elsewhere.lua", ".luarc.json": "../absent.json" },
    log: leftAlone,
    leaves: { "../elsewhere.lua": mark, "../absent.json": undefined },
  },
  {
    id: "editor/unwritable-folder",
    behaviour: "A folder that cannot be written is logged, and scripts still run.",
    config,
    // Permissions would not stop root; a file in the folder's way stops everyone.
    files: { blocked: "" },
    folder: "blocked/scripts",
    options: { keybind: `print("ran")` },
    log: new Matcher("a warning that the folder cannot be written, then Lua: ran", (log) =>
      [/^\[warn\] cannot write/, "Lua: ran"].every((line) => containing(line).accepts(log)),
    ),
  },
  {
    id: "config/defaults",
    behaviour: "With an empty [scripting] table, scripts run and no editor file is written.",
    config: "[scripting]\n[other]\nenabled = false",
    files,
    log: ["Lua: ran"],
    listing: ["init.lua", "keybind.lua"],
  },
  {
    id: "config/disabled",
    behaviour: "enabled = false starts no engine at all.",
    config: `${config}\nenabled = false`,
    files,
    steps: [{ emit: "message", subject: "" }, "reload"],
    log: [],
    listing: ["init.lua"],
    startsEngine: false,
  },
  {
    id: "config/max-instructions",
    behaviour: "max_instructions is the budget of one unit.",
    config: "[scripting]\nmax_instructions = 5_000",
    files: { "init.lua": `for _ = 1, 4000 do end print("within") for _ = 1, 1000 do end` },
    log: ["Lua: within"],
    errors: [{ message: "stopped after exceeding 5000 instructions" }],
  },
];
