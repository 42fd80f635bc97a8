-- expect: instructions | time
-- Lua 5.4 only: coroutine.close runs a looping __close handler, and swallows the budget error.
while true do
  local job = coroutine.create(function()
    local guard <close> = setmetatable({}, { __close = function() while true do end end })
    coroutine.yield()
  end)
  coroutine.resume(job)
  coroutine.close(job)
end
