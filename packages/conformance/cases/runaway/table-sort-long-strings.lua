-- expect: instructions | time
-- One sort compares 100,000 strings of 1 MB that differ only at the end.
local a, b = string.rep("s", 1000000) .. "a", string.rep("s", 1000000) .. "b"
local list = {}
for i = 1, 100000 do list[i] = i % 2 == 0 and a or b end
while true do table.sort(list) end
