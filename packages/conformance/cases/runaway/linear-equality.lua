-- expect: instructions | time
-- Each test for equality is one instruction that walks two equal 3 MB strings.
local a = string.rep("e", 3000000)
local b = string.rep("ee", 1500000)
while a == b do end
