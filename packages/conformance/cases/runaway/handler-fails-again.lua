-- expect: instructions | time
-- A message handler fails, which calls the handler again, in a loop that never gives up.
local function handler(problem) error(problem) end
while true do
  xpcall(error, handler, "again")
end
