-- expect: instructions | time | error
-- Each read of a missing field walks a chain of 1,900 metatables.
local object = {}
for _ = 1, 1900 do object = setmetatable({}, { __index = object }) end
while not (object.a or object.b or object.c or object.d) do end
