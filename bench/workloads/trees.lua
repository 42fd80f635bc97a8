local function build(depth)
  if depth == 0 then return {} end
  return { build(depth - 1), build(depth - 1) }
end
local function count(node)
  if not node[1] then return 1 end
  return 1 + count(node[1]) + count(node[2])
end
local kept, total = build(12), 0
for _ = 1, 60 do total = total + count(build(10)) end
return total + count(kept)
