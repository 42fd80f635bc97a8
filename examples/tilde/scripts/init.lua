local rules = require("lib.rules")
local text = require("lib.text")

events.on("mail_received", function(mail)
  local folder = rules.folder_for(mail)
  if folder then commands.move(mail.id, folder) end
end)

-- One notice for a burst of mail: the job runs after the events that are already queued.
local arrived = 0
events.on("mail_received", function()
  arrived = arrived + 1
  if arrived > 1 then return end
  jobs.add(function()
    log.info(("%d arrived, %d in the inbox"):format(arrived, #inbox.list()))
    arrived = 0
  end)
end)

timers.every(15 * 60, function()
  local waiting = #inbox.list()
  if waiting > 20 then log.warn(waiting, "mails are waiting") end
end)

commands.register("list", function()
  for _, mail in ipairs(inbox.list()) do
    print(("%-18s %s"):format(mail.from, text.shorten(mail.subject, 24)))
  end
end, "Shows the inbox.")

-- The budget stops this, pcall or not, and the program carries on.
commands.register("count_sheep", function()
  local sheep = 0
  pcall(function()
    while true do sheep = sheep + 1 end
  end)
end, "Never ends by itself.")

events.on("script_error", function(e)
  if e.limit then log.warn(e.name or e.unit, "needs a smaller task; try jobs.add") end
end)
