-- Fills each empty bed in rings: the tallest plants in the middle, the lowest at the edge.
local FROM_THE_MIDDLE = { "Echinacea purpurea", "Rudbeckia fulgida", "Lavandula angustifolia" }
local SPACING = 0.55

for _, bed in ipairs(garden.find.byType("bed")) do
  if #garden.find.within(bed, "plant") == 0 then
    local placed = 0
    -- A negative offset runs inside the outline. Step inwards until no ring is left.
    for ring = 0, 50 do
      local inset = (ring + 0.6) * SPACING
      local spots = garden.layout.along(bed, { spacing = SPACING, offset = -inset })
      if #spots == 0 then break end
      local species = FROM_THE_MIDDLE[math.max(1, #FROM_THE_MIDDLE - ring)]
      for _, spot in ipairs(spots) do
        if #garden.find.near(spot, SPACING * 0.7, "plant") == 0 then
          garden.plants.place({ species = species, x = spot.x, y = spot.y })
          placed = placed + 1
        end
      end
    end
    local area = garden.measure.area(bed)
    output.print(("%s: %d plants in %.1f m²"):format(bed.name or bed.id, placed, area))
  end
end
