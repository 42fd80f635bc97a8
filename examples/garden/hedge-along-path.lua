-- Plants a low hedge on both sides of a path, wherever there is room for it.
local PATH, SPECIES, SPACING = "main-path", "Buxus sempervirens", 0.45

local path = garden.find.byId(PATH)
if not path then
  output.warn("This plan has no '" .. PATH .. "'. Set PATH to the id of a path.")
  return
end

local softGround = { lawn = true, bed = true, label = true }

local function hasRoom(spot)
  for _, other in ipairs(garden.find.near(spot, SPACING / 2)) do
    if not softGround[other.type] then return false end
  end
  return true
end

local planted = 0
for _, side in ipairs({ 1, -1 }) do
  local offset = side * (path.width / 2 + 0.3)
  for _, spot in ipairs(garden.layout.along(path, { spacing = SPACING, offset = offset })) do
    if hasRoom(spot) then
      garden.plants.place({ species = SPECIES, x = spot.x, y = spot.y })
      planted = planted + 1
    end
  end
end

local length = garden.measure.length(path)
output.print(("Planted %d %s along %.1f m of path."):format(planted, SPECIES, length))
