-- expect: memory | instructions | time
-- One table.move fills a table from a library function used as __index.
local source = setmetatable({}, { __index = rawlen })
table.move(source, 1, math.maxinteger - 1, 1, {})
