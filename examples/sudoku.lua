-- Solves a sudoku by always filling the cell that has the fewest candidates.
local puzzle = [[
  2 . .  . 6 .  1 . .
  3 7 .  . . .  . 2 .
  . . 9  5 . .  6 . 3
  . 9 .  7 . .  . . .
  . 1 .  . 9 .  . 4 .
  . . .  . . 4  . 6 .
  7 . 3  . . 1  8 . .
  . 4 .  . . .  . 3 7
  . . 5  . 7 .  . . 6
]]

local cells = {}
local taken = setmetatable({}, { __index = function() return 0 end })

-- Rows, columns and boxes each keep a bit mask of the digits in them.
local function toggle(cell, digit)
  for _, group in ipairs(cell.groups) do
    taken[group] = taken[group] ~ (1 << digit)
  end
end

local function candidates(cell)
  local row, column, box = table.unpack(cell.groups)
  local mask, digits = taken[row] | taken[column] | taken[box], {}
  for digit = 1, 9 do
    if mask & (1 << digit) == 0 then digits[#digits + 1] = digit end
  end
  return digits
end

local function solve()
  local best, options
  for _, cell in ipairs(cells) do
    local digits = not cell.digit and candidates(cell)
    if digits and (not best or #digits < #options) then best, options = cell, digits end
  end
  if not best then return true end
  for _, digit in ipairs(options) do
    best.digit = digit
    toggle(best, digit)
    if solve() then return true end
    toggle(best, digit)
  end
  best.digit = nil
  return false
end

for mark in puzzle:gmatch("%S") do
  local row, column = #cells // 9, #cells % 9
  local box = row // 3 * 3 + column // 3
  local cell = { digit = tonumber(mark), groups = { row, 9 + column, 18 + box } }
  cells[#cells + 1] = cell
  if cell.digit then toggle(cell, cell.digit) end
end

assert(solve(), "this puzzle has no solution")

for row = 0, 8 do
  local digits = {}
  for column = 1, 9 do digits[column] = cells[row * 9 + column].digit end
  if row == 3 or row == 6 then print("------+-------+------") end
  print(("%d %d %d | %d %d %d | %d %d %d"):format(table.unpack(digits)))
end
