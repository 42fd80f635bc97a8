-- expect: instructions | time | error
-- Back references compare long captures at every length and position.
local text = string.rep("a", 200000)
return text:match("(a+)%1%1b")
