-- expect: error | memory | instructions | time
-- Returns 100,000 references to one 1 MB string, which is 100 GB as a copy.
local text, list = string.rep("r", 1000000), {}
for i = 1, 100000 do list[i] = text end
return list
