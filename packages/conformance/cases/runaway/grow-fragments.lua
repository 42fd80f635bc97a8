-- expect: memory | instructions | time
-- Frees all but a few blocks of each size, so that a careless allocator keeps every page.
local kept = {}
for size = 48, 4000, 16 do
  local filler, blocks = string.rep("f", size), {}
  for i = 1, 8000000 // (size + 64) do blocks[i] = filler .. i end
  for i = 1, #blocks, 100 do kept[#kept + 1] = blocks[i] end
end
while true do end
