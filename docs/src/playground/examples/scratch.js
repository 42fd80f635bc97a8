// Type "garden." to see the API. Your edits are kept in this browser.
const plants = garden.find.byType("plant");
console.log(`The plan has ${plants.length} plants.`);

return garden.plan.info();
