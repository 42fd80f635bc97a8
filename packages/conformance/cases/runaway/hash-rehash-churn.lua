-- expect: instructions | time
-- Keeps a hash part exactly full, so that every new key rebuilds it.
local set = {}
for i = 1, 65536 do set[-i] = true end
for i = 1, math.maxinteger do
  set[-i] = nil
  set[-i - 65536] = true
end
