import type { ApiNode } from "../api/bind.js";
import type { Environment } from "../engine/engine.js";
import { hostChunkName } from "../source.js";

/**
 * Turns a Lua state into a sandbox. The engine first opens the base, `string`, `table`, `math`,
 * `utf8`, `coroutine` and `debug` libraries, with its own `print` and a `load` that takes text only.
 * It then runs this script outside any budget, named `hostChunkName`. The first argument is a table
 * of intrinsics, which the host's prelude receives as `...`; `setupArguments` gives the others.
 *
 * The intrinsics do what a prelude cannot write in Lua:
 *
 * - `markList(t)` makes `t` reach the host as an array even while it is empty, and returns it.
 * - `guardAscii(fast, slow)` gives a function that runs `fast`, a function of the string library, if
 *   every string among its arguments is ASCII, and otherwise `slow`, which may be any function.
 * - `setWideLength(length)` makes `#s` give `length(s)` for each string that is not ASCII.
 * - `isCalling(f)`, which this script adds, tells whether `f` is on the running coroutine's stack.
 */
export const setupScript: string = `
local intrinsics, api, printWarning, resolveModule, prelude, removals = ...
local error, load, next, select, type = error, load, next, select, type
local concat, find, getinfo = table.concat, string.find, debug.getinfo

debug, dofile, loadfile, string.dump = nil

function warn(...)
  local message = concat({ ... })
  if select("#", ...) > 1 or not find(message, "^@") then printWarning(message) end
end

local function isCalling(callee)
  for level = 2, 1 / 0 do
    local frame = getinfo(level, "f")
    if not frame or frame.func == callee then return frame ~= nil end
  end
end
intrinsics.isCalling = isCalling

if resolveModule then
  local loaded, loaders = {}, {}
  function require(name)
    if loaded[name] ~= nil then return loaded[name] end
    -- A flag would stay set after a stop; the stack tells a cycle from an earlier failure.
    if loaders[name] and isCalling(loaders[name]) then
      error("module '" .. name .. "' requires itself", 2)
    end
    local source, file = resolveModule(name)
    local chunk, problem = load(source, "@" .. file)
    if not chunk then error(problem, 0) end
    loaders[name] = function() return (chunk(name, file)) end
    local module = loaders[name]()
    if module == nil then module = true end
    loaded[name], loaders[name] = module, nil
    return module
  end
end

for name, value in next, api do
  local library = _G[name]
  if type(library) == "table" and type(value) == "table" then
    for key, member in next, value do library[key] = member end
  else
    _G[name] = value
  end
end

if prelude then assert(load(prelude, "@${hostChunkName}"))(intrinsics) end

-- Names that some Lua has, so that one list serves every engine.
local absent = " debug dofile io loadfile os package require string.dump coroutine.close "
local globals, gmatch, found = _G, string.gmatch, {}
for i = 1, #removals do
  local path, owner, key, value = removals[i], nil, nil, globals
  for part in gmatch(path, "[^.]+") do
    owner, key = value, part
    if type(owner) == "table" then value = owner[key] else value = nil end
  end
  if value ~= nil then
    found[#found + 1] = { owner, key }
  elseif not find(absent, " " .. path .. " ", 1, true) then
    error("removeGlobals: there is no global named '" .. path .. "'", 0)
  end
end
for i = 1, #found do found[i][1][found[i][2]] = nil end
`;

/** The set-up script's arguments after the first. */
export function setupArguments(environment: Environment): ApiNode[] {
  const { api, resolveModule, prelude, removeGlobals } = environment;
  const constant = (value: unknown): ApiNode => ({ kind: "constant", value });
  return [
    { kind: "namespace", members: api },
    { kind: "printer", level: "warn" },
    resolveModule ? { kind: "function", binding: resolveModule } : constant(undefined),
    constant(prelude),
    constant(removeGlobals),
  ];
}
