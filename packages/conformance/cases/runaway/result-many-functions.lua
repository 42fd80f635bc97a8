-- expect: error | memory | ok
-- Returns 90,000 functions, each of which costs the host a handle.
local list = {}
for i = 1, 90000 do list[i] = function() end end
return list
