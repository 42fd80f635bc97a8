-- expect: instructions | time | error
-- Compiles 30,000 labels, each of which is compared with all before it.
local labels = {}
for i = 1, 30000 do labels[i] = "::l" .. i .. ":: x()" end
local source = table.concat(labels, " ")
while true do
  assert(load(source))
end
