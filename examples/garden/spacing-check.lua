-- Finds plants that will crowd each other when grown. With FIX, it moves one of each pair away,
-- or removes it if the two were all but planted in the same hole.
local FIX = true
local CLOSEST = 0.8 -- as a share of the distance at which two plants just touch

local plants = garden.find.byType("plant")
local crowded = 0

for _, listed in ipairs(plants) do
  local plant = garden.find.byId(listed.id) -- an earlier fix may have moved or removed it
  for _, other in ipairs(plant and garden.find.near(plant, plant.spread, "plant") or {}) do
    local gap = garden.measure.distance(plant, other)
    local wanted = CLOSEST * (plant.spread + other.spread) / 2
    -- What is under half a plant's size is underplanting, and no rival.
    local isRival = other.spread <= plant.spread and other.spread > plant.spread / 2
    if isRival and gap < wanted and (FIX or other.spread < plant.spread or plant.id < other.id) then
      crowded = crowded + 1
      output.warn(("%s (%s) is %.2f m from %s and needs %.2f m"):format(other.id, other.species, gap, plant.id, wanted))
      if FIX and not other.existing then
        if gap < wanted / 2 then
          garden.entities.remove(other)
        else
          local stretch = (wanted + 0.1) / gap - 1
          garden.entities.moveBy(other, { x = (other.x - plant.x) * stretch, y = (other.y - plant.y) * stretch })
        end
      end
    end
  end
end

output.print(("Checked %d plants: %d too close."):format(#plants, crowded))
