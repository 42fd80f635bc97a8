-- expect: error | memory | instructions | time
-- A pattern of 300,000 optional items recurses once for each.
return string.find(string.rep("a", 300000), string.rep("a?", 300000) .. "b")
