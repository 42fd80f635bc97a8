-- A key runs a command by its name...
keys.bind("l", "list")

-- ...or a function.
keys.bind("ctrl+e", function()
  local newest = table.remove(inbox.list())
  if newest then commands.move(newest.id, "archive") end
end)
