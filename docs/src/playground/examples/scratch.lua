-- Type "garden." to see the API. Your edits are kept in this browser.
local plants = garden.find.byType("plant")
print("The plan has " .. #plants .. " plants.")

return garden.plan.info()
