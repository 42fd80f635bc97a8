-- Prints a bill of quantities for all that is new on the plan.
if not garden.capabilities.has("cost-estimation") then
  output.warn("This account has no Cost Estimation module.")
  return
end

local CONTINGENCY = 0.10
local estimate = garden.costs.estimate()

local function row(item, quantity, price, cost)
  output.print(("%-26s %13s %9s %10s"):format(item, quantity, price, cost))
end

local function money(amount)
  return amount and ("%.2f"):format(amount) or "-"
end

row("Item", "Quantity", "Price", estimate.currency or "Cost")
for _, line in ipairs(estimate.lines) do
  local quantity = ("%g %-4s"):format(line.quantity, line.unit)
  row(line.item, quantity, money(line.unitPrice), money(line.cost))
end
row("Contingency", "", "", money(estimate.total * CONTINGENCY))
row("Total", "", "", money(estimate.total * (1 + CONTINGENCY)))

if #estimate.unpriced > 0 then
  output.warn("Not in the price list: " .. table.concat(estimate.unpriced, ", "))
end
