-- The match backtracks inside one call to the string library, where no instructions are counted.
local line = ("field,"):rep(200)
local twelveFields = "^" .. ("(.-),"):rep(12) .. "end$"
print(line:match(twelveFields))
