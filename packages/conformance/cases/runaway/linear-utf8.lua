-- expect: instructions | time
-- Each turn of a short loop decodes 250,000 code points twice.
local text = string.rep("\u{1F331}", 250000)
while utf8.len(text) and utf8.offset(text, 250000) do end
