-- expect: instructions | time | error
-- Forty optional items give one gmatch step 2^40 ways to fail.
local text = string.rep("a", 40)
for word in text:gmatch(string.rep("a?", 40) .. text .. "b") do print(word) end
