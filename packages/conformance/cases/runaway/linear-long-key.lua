-- expect: instructions | time
-- Each lookup compares a 3 MB key with its twin.
local index = { [string.rep("k", 3000000)] = true }
local twin = string.rep("kk", 1500000)
while index[twin] do end
