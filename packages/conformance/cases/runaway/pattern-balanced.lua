-- expect: instructions | time | error | ok
-- A balanced match scans to the end from each of 400,000 unclosed brackets.
return string.find(string.rep("(", 400000), "%b()")
