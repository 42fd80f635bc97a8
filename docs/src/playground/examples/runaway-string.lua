-- Forty doublings would make a terabyte, in a few hundred instructions.
local text = "x"

for _ = 1, 40 do
  text = text .. text
  print(#text .. " bytes")
end
