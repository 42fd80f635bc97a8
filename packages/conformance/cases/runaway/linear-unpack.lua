-- expect: instructions | time
-- Each turn unpacks 200,000 nils.
local empty = {}
while true do
  table.unpack(empty, 1, 200000)
end
