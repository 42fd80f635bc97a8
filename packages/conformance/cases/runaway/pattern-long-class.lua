-- expect: instructions | time | error
-- Every character is tested against a class of 500,000 members.
local class = "[" .. string.rep("b", 500000) .. "a]*c"
return string.find(string.rep("a", 500000), class)
