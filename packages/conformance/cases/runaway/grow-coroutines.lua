-- expect: memory
-- Keeps suspended coroutines without end, each with a deep stack of arguments.
local function hold(...) coroutine.yield() end
local text, held = string.rep("c", 5000), {}
while true do
  local job = coroutine.wrap(hold)
  job(text:byte(1, -1))
  held[#held + 1] = job
end
