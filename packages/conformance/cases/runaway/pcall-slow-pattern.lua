-- expect: instructions | time
-- Retries a pattern match that never ends, so the time error is swallowed.
local text, pattern = string.rep("a", 60), string.rep("a*", 30) .. "b"
while true do
  pcall(string.find, text, pattern)
end
