-- expect: instructions | time
-- Integer keys a multiple of the table's size apart share one hash slot.
local seen = {}
for i = 1, 32000 do seen[i * 32767] = true end
while not seen[32767 * 40000] do end
