-- Finds plants that will crowd each other when grown, and moves or thins them where it can.
local FIX = true
local CLOSEST = 0.8 -- as a share of the distance at which two plants just touch

local function wantedGap(a, b)
  return CLOSEST * (a.spread + b.spread) / 2
end

-- A plant that `plant` would crowd if it stood at `spot`. Underplanting is no rival.
local function rivalAt(spot, plant)
  for _, other in ipairs(garden.find.near(spot, 1.5 * plant.spread, "plant")) do
    local ratio = other.spread / plant.spread
    if other.id ~= plant.id and ratio > 0.5 and ratio < 2 then
      local gap = garden.measure.distance(spot, other)
      if gap < wantedGap(plant, other) then return other, gap end
    end
  end
end

local function fix(plant, rival, gap)
  if gap < wantedGap(plant, rival) / 2 then
    garden.entities.remove(plant)
    return "removed"
  end
  local stretch = (plant.spread + rival.spread) / 2 / gap
  local spot = {
    x = rival.x + (plant.x - rival.x) * stretch,
    y = rival.y + (plant.y - rival.y) * stretch,
  }
  local ground = garden.find.nearest(spot, "bed")
  if rivalAt(spot, plant) or not (ground and garden.measure.contains(ground, spot)) then
    return "no room to move it"
  end
  garden.entities.moveTo(plant, spot)
  return "moved"
end

local plants, crowded = garden.find.byType("plant"), 0
-- Backwards, so that the later plant of a pair is the one that gives way.
for i = #plants, 1, -1 do
  local plant = plants[i]
  local rival, gap = rivalAt(plant, plant)
  if rival then
    crowded = crowded + 1
    local outcome = FIX and not plant.existing and fix(plant, rival, gap) or "left as it is"
    local warning = "%s (%s) is only %.2f m from %s: %s"
    output.warn(warning:format(plant.id, plant.species, gap, rival.id, outcome))
  end
end

output.print(("Checked %d plants: %d too close."):format(#plants, crowded))
