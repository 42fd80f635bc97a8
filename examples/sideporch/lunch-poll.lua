-- Buttons and saved data: "lunch? pizza, noodles" starts a vote that counts each member once.
local json = sideporch.json

sideporch.on("message", { pattern = "^[Ll]unch%?" }, function(message)
  local buttons = {}
  for choice in message.text:sub(7):gmatch("[^,%s][^,]*") do
    if #buttons < 5 then buttons[#buttons + 1] = { label = choice } end
  end
  if #buttons < 2 then
    return sideporch.reply(message, "Name a few places: `lunch? pizza, noodles`")
  end
  sideporch.reply(message, "Where shall we eat?", { buttons = buttons })
end)

sideporch.on("button", function(click)
  local key = "votes:" .. click.message.id
  local votes = json.decode(sideporch.get(key) or "{}")
  votes[click.username] = click.value
  sideporch.set(key, json.encode(votes))

  local counts, lines = {}, {}
  for _, choice in pairs(votes) do
    counts[choice] = (counts[choice] or 0) + 1
  end
  for choice, count in pairs(counts) do
    lines[#lines + 1] = ("%s: %d"):format(choice, count)
  end
  table.sort(lines)
  sideporch.update(click.message, "Where shall we eat? " .. table.concat(lines, ", "))
end)
