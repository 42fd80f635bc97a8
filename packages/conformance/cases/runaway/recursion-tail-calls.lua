-- expect: instructions | time
-- Two functions call each other in tail position, with no loop and no growing stack.
local ping, pong
function ping() return pong() end
function pong() return ping() end
return ping()
