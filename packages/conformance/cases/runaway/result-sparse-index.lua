-- expect: ok | error
-- Returns a table whose one key would make an array of two billion items.
return { [2000000000] = true }
