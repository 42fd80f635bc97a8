-- Adds a sprinkler to the largest dry patch of each new lawn until nearly all of it is watered.
local TARGET, MOST_HEADS = 0.95, 20
local LONGEST_THROW = 3

for _, lawn in ipairs(garden.find.byType("lawn")) do
  if not lawn.existing then
    local report = garden.irrigation.coverage(lawn)
    local before, added = report.fraction, 0

    while report.fraction < TARGET and report.gaps[1] and added < MOST_HEADS do
      local dry = report.gaps[1]
      -- A small patch gets a short throw, which keeps the water off the paths.
      local radius = math.max(1.2, math.min(LONGEST_THROW, math.sqrt(dry.area) / 2))
      garden.irrigation.place({ x = dry.x, y = dry.y, radius = radius, model = "pop-up rotor" })
      added = added + 1
      report = garden.irrigation.coverage(lawn)
    end

    local summary = "%s: %.0f%% watered, now %.0f%% with %d more sprinklers."
    output.print(summary:format(lawn.name or lawn.id, before * 100, report.fraction * 100, added))
  end
end
