-- expect: instructions | time | error
-- A finalizer starts a pattern match that never ends (error only if __gc is refused).
setmetatable({}, {
  __gc = function() string.find(string.rep("a", 60), string.rep("a*", 30) .. "b") end,
})
while true do
  local scratch = { 1, 2, 3 }
end
