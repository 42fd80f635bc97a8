-- expect: instructions | time | error
-- Removes from the front of an empty table whose __len claims it is enormous.
local list = setmetatable({}, { __len = function() return math.maxinteger - 1 end })
table.remove(list, 1)
