-- expect: instructions | time
-- Each turn formats the largest floats with 99 decimals.
local format = string.rep("%99.99f", 8)
local n = 1e308
while true do
  format:format(n, n, n, n, n, n, n, n)
end
