-- Garbage is free, but what a script keeps counts. Running out is a stop, so pcall cannot help.
local hoard = {}

while true do
  pcall(function()
    hoard[#hoard + 1] = ("x"):rep(10000) .. #hoard
  end)
  if #hoard % 400 == 0 then print(#hoard .. " strings kept") end
end
