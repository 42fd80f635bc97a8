-- expect: instructions | time
-- Each turn of a short loop converts and reverses a 1 MB string.
local text = string.rep("u", 1000000)
while true do
  text = text:upper():reverse()
end
