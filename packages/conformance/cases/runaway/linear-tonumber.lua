-- expect: instructions | time
-- Each conversion skips a million spaces before it finds a digit.
local text = string.rep(" ", 1000000) .. "1"
while tonumber(text) + text do end
