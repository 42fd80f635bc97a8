local M = {}

-- Strings are UTF-16, so "é" is one unit and an emoji is two, which must stay together.
function M.shorten(s, width)
  if #s <= width then return s end
  local start = s:sub(1, width - 1):gsub("[\u{D800}-\u{DBFF}]$", "")
  return start .. "…"
end

return M
