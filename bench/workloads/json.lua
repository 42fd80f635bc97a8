local function encode(value, out)
  local kind = type(value)
  if kind == "string" then
    out[#out + 1] = '"' .. value:gsub('["\\]', "\\%0") .. '"'
  elseif kind ~= "table" then
    out[#out + 1] = tostring(value)
  else
    local isList, separator = #value > 0, ""
    out[#out + 1] = isList and "[" or "{"
    for key, item in pairs(value) do
      out[#out + 1] = isList and separator or separator .. '"' .. key .. '":'
      encode(item, out)
      separator = ","
    end
    out[#out + 1] = isList and "]" or "}"
  end
  return out
end
local messages = {}
for i = 1, 300 do
  messages[i] = { id = i, text = 'say "hi" to user' .. i, pinned = i % 7 == 0, tags = { "a", "b" } }
end
local bytes = 0
for _ = 1, 15 do bytes = bytes + #table.concat(encode(messages, {})) end
return bytes
