import { stringPrelude } from "./utf16/prelude.js";

/** The global through which the prelude gets `preludeApi`. */
export const preludeGlobal = "_TILDE";

/** `io`, `os`, `debug`, `dofile` and `loadfile` are in no state to begin with. */
export const removedGlobals: readonly string[] = [
  "rawset",
  "utf8",
  "coroutine.create",
  "coroutine.wrap",
  "coroutine.resume",
];

const printing = String.raw`
local function spaced(write)
  return function(...)
    local parts = { ... }
    for i = 1, select("#", ...) do parts[i] = tostring(parts[i]) end
    write(concat(parts, " "))
  end
end
print = spaced(print)
for level, write in pairs(log) do log[level] = spaced(write) end
`;

const commands = String.raw`
local queueCommand, programCommands = commands.run, {}
for name, command in pairs(commands) do programCommands[name] = command end
programCommands.run, programCommands.register = nil

function commands.run(name, ...)
  local own = programCommands[name]
  if own then return own(...) end
  local arguments = pack(...)
  queueCommand(name, function(command) command(unpack(arguments, 1, arguments.n)) end)
end
`;

const modules = String.raw`
local isCalling, readModule = intrinsics.isCalling, host.readModule
local loaded, preload, running = { _G = _G }, {}, {}
local package = { config = "/\n;\n?\n!\n-\n", loaded = loaded, preload = preload }
_G.package = package
for name, library in pairs(_G) do
  if type(library) == "table" and name ~= "utf8" then loaded[name] = library end
end

package.searchers = {
  function(name) return preload[name], ":preload:" end,
  function(name)
    local source, file = readModule(name)
    if not source then return "no file '" .. gsub(name, "%.", "/") .. ".lua' in the scripts folder" end
    local chunk, problem = load(source, "@" .. file)
    if not chunk then error(problem, 0) end
    return chunk, file
  end,
}

local function runLoader(name, loader, file)
  -- A flag would stay set after a stop; the stack tells a cycle from an earlier failure.
  running[name] = function() return (loader(name, file)) end
  local module = running[name]()
  running[name] = nil
  if module ~= nil then loaded[name] = module elseif loaded[name] == nil then loaded[name] = true end
  return loaded[name]
end

function require(name)
  if type(name) ~= "string" then
    error("bad argument #1 to 'require' (string expected, got " .. type(name) .. ")", 2)
  end
  if loaded[name] then return loaded[name] end
  if running[name] and isCalling(running[name]) then
    error("module '" .. name .. "' requires itself", 2)
  end
  local reasons = ""
  for _, search in ipairs(package.searchers) do
    local found, file = search(name)
    if type(found) == "function" then return runLoader(name, found, file) end
    if type(found) == "string" then reasons = reasons .. ": " .. found end
  end
  error("module '" .. name .. "' not found" .. reasons, 2)
end
`;

/** The Lua that turns a Tidelock state into a Tilde one. Later parts use the earlier's locals. */
export const prelude: string = `
local intrinsics, host = ..., ${preludeGlobal}
local wide = host.wide
${preludeGlobal} = nil
${stringPrelude}${printing}${commands}${modules}`;
