-- expect: memory | string
-- Asks for a gigabyte in one call.
return #string.rep("0123456789", 100000000)
