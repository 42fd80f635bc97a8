-- expect: ok | instructions | time
-- Prints 300,000 empty lines, which cost no bytes (ok only if output is truncated).
for _ = 1, 300000 do print() end
