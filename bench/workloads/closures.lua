local function map(list, change)
  local out = {}
  for i = 1, #list do out[i] = change(list[i]) end
  return out
end
local function sum(...)
  local total = 0
  for i = 1, select("#", ...) do total = total + select(i, ...) end
  return total
end
local scores, total = {}, 0
for i = 1, 500 do scores[i] = (i * 7919) % 1009 end
for round = 1, 30 do
  local rows = map(scores, function(score) return { score = (score * round) % 997 } end)
  table.sort(rows, function(a, b) return a.score > b.score end)
  for i = 1, #rows - 2 do total = total + sum(rows[i].score, rows[i + 1].score, rows[i + 2].score) end
end
return total
