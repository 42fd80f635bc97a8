-- expect: error | memory
-- A __tostring prints its own object, recursing through the host's print.
print(setmetatable({}, { __tostring = function(self) print(self) end }))
