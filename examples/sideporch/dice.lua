-- A slash command: /roll 2d6 answers privately, and /roll 2d6 aloud in the channel.
sideporch.command("roll", { description = "Roll dice", usage = "NdM [aloud]" }, function(command)
  local count, sides = (command.args[1] or "1d6"):match("^(%d%d?)d(%d%d?%d?)$")
  count, sides = tonumber(count) or 0, tonumber(sides) or 0
  if count < 1 or sides < 1 then
    return sideporch.respond(command, "Write it like `/roll 2d6`.")
  end

  local total = 0
  for _ = 1, count do
    total = total + math.random(sides)
  end
  local text = ("%s rolled %sd%s: **%d**"):format(command.user, count, sides, total)
  if command.args[2] == "aloud" and command.channel ~= "" then
    sideporch.reply(command, text)
  else
    sideporch.respond(command, text)
  end
end)
