-- expect: instructions | time | error
-- A finalizer makes two more objects with finalizers (error only if __gc is refused).
local meta = {}
function meta.__gc()
  setmetatable({}, meta)
  setmetatable({}, meta)
end
setmetatable({}, meta)
while true do
  local scratch = string.rep("g", 100000)
end
