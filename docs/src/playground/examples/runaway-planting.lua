-- With no limit on instructions or time, only Stop ends this. Undo then takes back the whole run.
local SPECIES = { "Lavandula angustifolia", "Rudbeckia fulgida", "Echinacea purpurea" }
local spots = garden.layout.fill("lawn", { spacing = 0.6 })

local function dawdle()
  local wakeAt = garden.debug.budget().elapsedMs + 40
  repeat until garden.debug.budget().elapsedMs >= wakeAt
end

for i, spot in ipairs(spots) do
  garden.plants.place({ species = SPECIES[i % 3 + 1], x = spot.x, y = spot.y })
  if i % 20 == 0 then print(i .. " planted") end
  dawdle()
end

print("The lawn is gone. Press Stop.")
while true do end
