-- expect: memory | instructions | time
-- Stays just under the memory limit while making garbage, so that collections never rest.
local live = {}
for i = 1, 60000 do live[i] = {} end
local block = string.rep("h", 20000)
for i = 1, math.maxinteger do
  live[#live + 1] = block .. i
  for _ = 1, 200 do local scratch = block .. "!" end
end
