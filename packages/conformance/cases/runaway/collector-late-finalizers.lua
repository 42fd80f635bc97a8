-- expect: instructions | time | error
-- Each setmetatable walks all newer objects to mark an old one for finalization (error only if __gc is refused).
local meta = { __gc = rawlen }
while true do
  local objects = {}
  for i = 1, 60000 do objects[i] = {} end
  for i = 1, 60000 do setmetatable(objects[i], meta) end
end
