-- expect: error | memory | instructions | time
-- Every level catches the stack overflow and recurses twice more.
local function dive()
  pcall(dive)
  pcall(dive)
end
dive()
