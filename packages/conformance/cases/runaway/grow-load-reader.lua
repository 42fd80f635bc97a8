-- expect: memory | string | instructions | time | error
-- A reader feeds load one string literal that never ends.
local piece, started = string.rep("r", 10000), false
assert(load(function()
  if started then return piece end
  started = true
  return "return [["
end))
