-- A schedule: asks for the day's plans at half past nine, Berlin time, and greets newcomers.
sideporch.cron("30 9 * * mon-fri", { timezone = "Europe/Berlin" }, function()
  sideporch.post("general", "Good morning! What are you working on today?")
end)

sideporch.on("member_joined", function(member)
  sideporch.post("general", ("Welcome, @%s. Stand-up is here at 9:30."):format(member.username))
end)
