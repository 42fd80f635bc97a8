-- expect: memory | string
-- Joins 2,000 references to one 1 MB string.
local cell, row = string.rep("j", 1000000), {}
for i = 1, 2000 do row[i] = cell end
return #table.concat(row)
