-- expect: instructions | time | error
-- Compiles a 3 MB comment on every turn, in one call that allocates nothing.
local source = "--" .. string.rep("c", 3000000)
while true do
  assert(load(source))
end
