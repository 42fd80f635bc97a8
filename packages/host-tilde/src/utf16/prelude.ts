/** The longest result of `string.rep`, in UTF-16 units. */
export const STRING_CAP = 16_777_216;

/** The VM would blame the prelude's line for a script's bad argument. */
const errors = String.raw`
local function fail(name, problem)
  local isNative = type(problem) == "string"
    and (find(problem, "^bad argument") or find(problem, "^invalid "))
  if isNative then wide.fail((gsub(problem, "to '.-'", "to '" .. name .. "'", 1))) end
  error(problem, 0)
end

local function checked(name, ok, ...)
  if ok then return ... end
  fail(name, ...)
end
`;

/** Gets strings to `stringLibrary`, which the prelude knows as `wide`. */
const subjects = String.raw`
local function asText(value)
  if type(value) == "number" then return value .. "" end
  return value
end

-- A long string goes to the host once and is then named by its index there; otherwise a loop over
-- its units would copy it each time round. The collector may drop the whole cache.
local SHORT_BYTES, SPARE_BYTES = 40, 1 << 20
local weak = setmetatable({}, { __mode = "v" })
-- Comparing two long strings reads them both, so past this size their addresses stand in.
local COMPARED_BYTES = pcall(format, "%p", "") and 512 or 1 / 0

local function hold(cache, key, s)
  local size = rawlen(s)
  if not cache or cache.bytes + size > 3.0 * max(cache.largest, size) + SPARE_BYTES then
    cache = { indexes = {}, bytes = 0, largest = 0 }
    weak[1] = cache
  end
  local index = #cache
  -- While the cache has the string, no other can take its address.
  cache[index + 1], cache.bytes, cache.largest = s, cache.bytes + size, max(cache.largest, size)
  wide.hold(index, s)
  cache.indexes[key] = index
  return index
end

local function subject(s)
  if type(s) ~= "string" then return asText(s) end
  local size = rawlen(s)
  if size <= SHORT_BYTES then return s end
  local cache, key = weak[1], size > COMPARED_BYTES and format("%p", s) or s
  return cache and cache.indexes[key] or hold(cache, key, s)
end

local function guard(name, slow) string[name] = guardAscii(string[name], slow) end
`;

const positions = String.raw`
for _, name in ipairs({ "len", "lower", "upper", "reverse", "sub", "byte" }) do
  local slow = wide[name]
  guard(name, function(s, first, last) return slow(subject(s), first, last) end)
end
intrinsics.setWideLength(function(s) return wide.len(subject(s)) end)
local len, units = string.len, string.sub

function _G.rawlen(value)
  if type(value) == "string" then return #value end
  return checked("rawlen", pcall(rawlen, value))
end

local asciiCharacters, smallCounts = {}, {}
for n = 0, 127 do asciiCharacters[n], smallCounts[n] = char(n), true end

function string.char(...)
  local known = asciiCharacters[...]
  if known and select("#", ...) == 1 then return known end
  local ok, text = pcall(char, ...)
  if not ok then fail("char", text) end
  if not find(text, "[\240-\255]") then return text end
  for position, code in ipairs({ ... }) do
    if tonumber(code) > 0xFFFF then
      wide.fail("bad argument #" .. position .. " to 'char' (value out of range)")
    end
  end
end

function string.rep(s, count, separator)
  if smallCounts[count] and separator == nil and type(s) == "string" and #s < ${STRING_CAP / 128} then
    return rep(s, count)
  end
  local times = tonumber(count)
  if type(s) ~= "string" or separator ~= nil or not times then
    checked("rep", pcall(rep, s, times and 0 or count, separator))
  end
  local gap = separator and len(separator) or 0
  -- As a float, which cannot wrap round.
  local total = (len(s) + gap) * (times + 0.0) - gap
  if total > ${STRING_CAP} then
    local size = total < 1 / 0 and format("%.0f", total) or "inf"
    error("string.rep: a result of " .. size .. " characters exceeds the script string cap of "
      .. "${STRING_CAP} characters", 0)
  end
  -- The VM would still count through the repeats of nothing.
  if total == 0 and times > 1 then count = 1 end
  local ok, text = pcall(rep, s, count, separator)
  return ok and text or fail("rep", text)
end
`;

const patterns = String.raw`
guard("find", function(s, pattern, init, plain)
  return wide.find(subject(s), asText(pattern), init, plain and true)
end)

guard("match", function(s, pattern, init)
  return wide.match(subject(s), asText(pattern), init)
end)

local gmatchTakesInit = _VERSION ~= "Lua 5.3"
guard("gmatch", function(s, pattern, init)
  checked("gmatch", pcall(gmatch, s, pattern))
  -- Here a caret is no anchor.
  pattern = gsub(pattern, "^%^", "%%^")
  if not gmatchTakesInit then init = nil end
  local previousEnd
  local function advance(matchEnd, ...)
    if not matchEnd then return end
    previousEnd = matchEnd
    return ...
  end
  return function() return advance(wide.nextMatch(subject(s), pattern, init, previousEnd)) end
end)

local function substitute(replacement, isTable, matchEnd, gap, matched, ...)
  if not matchEnd then return end
  local value
  if isTable then value = replacement[...] else value = replacement(...) end
  if not value then return matchEnd, gap .. matched end
  local kind = type(value)
  if kind == "string" or kind == "number" then return matchEnd, gap .. value end
  wide.fail("invalid replacement value (a " .. kind .. ")")
end

guard("gsub", function(s, pattern, replacement, most)
  checked("gsub", pcall(gsub, s, pattern, replacement, 0))
  if most == nil then most = 1 / 0 else checked("gsub", pcall(gsub, "", "x", "", most)) end
  s, pattern, replacement, most = asText(s), asText(pattern), asText(replacement), tonumber(most)
  local kind, pieces, count, previousEnd = type(replacement), {}, 0, nil
  if kind == "string" then
    repeat
      local matchEnd, piece, replaced, more =
        wide.nextPiece(subject(s), pattern, replacement, most - count, previousEnd)
      previousEnd, pieces[#pieces + 1], count = matchEnd, piece, count + replaced
    until not more
  else
    while count < most do
      local matchEnd, piece =
        substitute(replacement, kind == "table", wide.nextGap(subject(s), pattern, previousEnd))
      if not matchEnd then break end
      count = count + 1
      previousEnd, pieces[count] = matchEnd, piece
    end
  end
  if count == 0 then return s, 0 end
  return concat(pieces) .. units(s, previousEnd + 1), count
end)
`;

const formats = String.raw`
local toUnit, isAscii = string.char, guardAscii(byteLength, function() return false end)

local function formatUnits(template, ...)
  local arguments, index = pack(...), 0
  template = gsub(template, "%%([-+ #0]*)(%d*)(%.?%d*)(.?)", function(flags, width, cut, letter)
    if letter == "%" then return end
    index = index + 1
    local text = arguments[index]
    if index > arguments.n or #width > 2 or #cut > 3 then return
    elseif letter == "c" then text = toUnit(text)
    elseif letter == "s" then text = tostring(text)
    else return end
    if cut ~= "" then text = units(text, 1, tonumber(sub(cut, 2)) or 0) end
    local padding = rep(" ", (tonumber(width) or 0) - #text)
    arguments[index] = find(flags, "-", 1, true) and text .. padding or padding .. text
    return "%s"
  end)
  return checked("format", pcall(format, template, unpack(arguments, 1, arguments.n)))
end

-- Only %c, and %s with a width or precision, can tell bytes from units.
local kinds, kindCount = {}, 0
local function kindOf(template)
  if type(template) ~= "string" then return "plain" end
  local kind = find(template, "%%[-%d]*c") and "units"
    or find(template, "%%[-%d.]+s") and "sized"
    or "plain"
  if kindCount == 256 then kinds, kindCount = {}, 0 end
  if rawlen(template) <= 1024 then kinds[template], kindCount = kind, kindCount + 1 end
  return kind
end

function string.format(template, ...)
  local kind = kinds[template] or kindOf(template)
  if kind ~= "units" then
    local ok, text = pcall(format, template, ...)
    if not ok then fail("format", text) end
    if kind == "plain" or isAscii(text) then return text end
  end
  return formatUnits(template, ...)
end
`;

/** Packed data is a string of units below 256. */
const packing = String.raw`
local byteOf, unitOf = {}, {}
for code = 128, 255 do
  local byte = byteChar(code)
  byteOf[char(code)], unitOf[byte] = byte, char(code)
end

local lastText, lastBytes
local function narrow(text)
  if text ~= lastText then
    if find(text, "[\196-\255]") then wide.fail("packed data cannot hold a character over 255") end
    lastText, lastBytes = nil, gsub(text, "[\194\195].", byteOf)
  end
  lastText = text
  return lastBytes
end

local function widen(bytes) return (gsub(bytes, "[\128-\255]", unitOf)) end

local function eachString(convert, ...)
  local values = pack(...)
  for i = 1, values.n do
    if type(values[i]) == "string" then values[i] = convert(values[i]) end
  end
  return unpack(values, 1, values.n)
end

for _, name in ipairs({ "pack", "unpack" }) do
  local native = string[name]
  string[name] = function(...)
    return eachString(widen, checked(name, pcall(native, eachString(narrow, ...))))
  end
end
`;

/** Source that a script loads itself needs its escapes spelt out too. */
const loading = String.raw`
local function readAll(reader)
  local pieces = {}
  for piece in reader do
    if piece == "" then break end
    pieces[#pieces + 1] = piece
  end
  return concat(pieces)
end

function _G.load(chunk, name, ...)
  if type(chunk) == "function" then
    local ok, source = pcall(readAll, chunk)
    if not ok then return nil, source end
    chunk, name = source, name or "=(load)"
  end
  if type(chunk) == "string" and find(chunk, "\\[xu12]") then
    local source, problem = wide.source(chunk)
    if not source then return nil, problem end
    chunk, name = source, name or chunk
  end
  return checked("load", pcall(load, chunk, name, ...))
end
`;

/**
 * Makes the string library count UTF-16 units. A call whose strings are all ASCII stays on the
 * VM's own function. It expects the locals `intrinsics` and `wide`.
 */
export const stringPrelude: string = String.raw`
local error, ipairs, load, pcall, rawlen = error, ipairs, load, pcall, rawlen
local select, tonumber, tostring, type = select, tonumber, tostring, type
local concat, pack, unpack = table.concat, table.pack, table.unpack
local find, format, gmatch, gsub = string.find, string.format, string.gmatch, string.gsub
local byteChar, byteLength, rep, sub = string.char, string.len, string.rep, string.sub
local char, guardAscii, max = utf8.char, intrinsics.guardAscii, math.max
${errors}${subjects}${positions}${patterns}${formats}${packing}${loading}`;
