-- expect: ok | memory | string | instructions | time
-- One warn call joins 400 references to a 1 MB string (ok only if output is truncated).
local cell, row = string.rep("w", 1000000), {}
for i = 1, 400 do row[i] = cell end
warn(table.unpack(row))
