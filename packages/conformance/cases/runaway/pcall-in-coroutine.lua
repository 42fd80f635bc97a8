-- expect: instructions | time
-- Catches the budget error inside a coroutine, where a hook may stay off afterwards.
coroutine.wrap(function()
  pcall(function() while true do end end)
  while true do end
end)()
