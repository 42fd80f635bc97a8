-- A stop is not an error that pcall can catch, so the retry never happens.
local function waitForever()
  while true do end
end

print("waiting")
repeat
  local finished = pcall(waitForever)
  print("caught it, trying again")
until finished
