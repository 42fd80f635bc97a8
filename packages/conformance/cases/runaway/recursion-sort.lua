-- expect: error | memory
-- A comparator sorts another list with itself.
local function compare()
  table.sort({ 1, 2 }, compare)
end
compare()
