-- expect: error | memory | string
-- Raises a 3 MB message from 150 calls down, each with a 100 kB chunk name.
local source = "local f, n = ... if n == 0 then error(string.rep('e', 3000000)) end f(f, n - 1)"
local dive = load(source, "=" .. string.rep("n", 100000))
dive(dive, 150)
