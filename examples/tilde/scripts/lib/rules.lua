-- The first rule whose pattern is found in its field decides.
local rules = {
  { field = "from", pattern = "@spam%.example$", folder = "spam" },
  { field = "subject", pattern = "%f[%a]receipt%f[%A]", folder = "receipts" },
  { field = "subject", pattern = "%f[%a]invoice%f[%A]", folder = "receipts" },
}

local M = {}

function M.folder_for(mail)
  for _, rule in ipairs(rules) do
    if mail[rule.field]:lower():find(rule.pattern) then return rule.folder end
  end
end

return M
