/** The first thing that each state runs. It returns `loadScript` and `callIfFound`. */
export const handshake = "return __handshake()";

/** The part of the API that has to be Lua, because it works on the script's own tables. */
export const prelude = `
local intrinsics = ...
local markList, isCalling = intrinsics.markList, intrinsics.isCalling
local error, load, next, select, tostring, type = error, load, next, select, tostring, type
local unpack = table.unpack
local log, import, http, json = print, require, sideporch.http, sideporch.json
local request = http.request

function print(...)
  local values, count = { ... }, select("#", ...)
  for i = 1, count do
    if type(values[i]) ~= "number" then values[i] = tostring(values[i]) end
  end
  log(unpack(values, 1, count))
end

local loaders = {}
function require(name)
  if type(name) ~= "string" then name = tostring(name) end
  if loaders[name] and isCalling(loaders[name]) then
    error("require: \`" .. name .. "\` requires itself through other libraries", 2)
  end
  loaders[name] = function() return (import(name)) end
  local library = loaders[name]()
  loaders[name] = nil
  return library
end

local function tableOrNew(value, problem)
  if value == nil then return {} end
  if type(value) ~= "table" then error(problem, 3) end
  return value
end

function json.array(list)
  return (markList(tableOrNew(list, "sideporch.json.array: the argument must be a table")))
end

function http.get(url, options)
  options = tableOrNew(options, "sideporch.http: the options must be a table")
  options.url, options.method = url, "GET"
  return (request(options))
end

function http.post(url, body, options)
  options = tableOrNew(options, "sideporch.http: the options must be a table")
  options.url, options.method = url, "POST"
  if type(body) == "table" then options.json = body elseif body ~= nil then options.body = body end
  return (request(options))
end

-- Gives only the keys of what the script returns, since the rest may not be able to cross.
local function loadScript(source, wantsKeys)
  local chunk, problem = load(source, "@script")
  if not chunk then error(problem, 0) end
  local returned, keys = chunk(), markList({})
  if wantsKeys and type(returned) == "table" then
    for key in next, returned do
      if type(key) == "string" then keys[#keys + 1] = key end
    end
  end
  return keys
end

local function callIfFound(text, pattern, handler, event)
  if not string.find(text, pattern) then return false end
  handler(event)
  return true
end

function __handshake()
  __handshake = nil
  return loadScript, callIfFound
end
`;
