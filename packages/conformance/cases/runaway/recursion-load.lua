-- expect: error | memory
-- A reader calls load with itself, and each level parses deep parentheses first.
local function compile()
  local started = false
  assert(load(function()
    if started then compile() end
    started = true
    return "return " .. string.rep("(", 20)
  end))
end
compile()
