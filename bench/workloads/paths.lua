local size, seed, walls = 120, 7, {}
for cell = 1, size * size do
  seed = (seed * 1103 + 12345) % 65521
  walls[cell] = seed % 5 == 0
end
local steps, total = { 1, -1, size, -size }, 0
for start = 1, 8 do
  local distance, queue, head = { [start] = 0 }, { start }, 1
  while queue[head] do
    local cell = queue[head]
    head = head + 1
    for _, step in ipairs(steps) do
      local neighbour = cell + step
      if walls[neighbour] == false and not distance[neighbour] then
        distance[neighbour] = distance[cell] + 1
        table.insert(queue, neighbour)
      end
    end
  end
  total = total + #queue
end
return total
