// With no limit on instructions or time, only Stop ends this. Undo then takes back the whole run.
const SPECIES = ["Lavandula angustifolia", "Rudbeckia fulgida", "Echinacea purpurea"];
const spots = garden.layout.fill("lawn", { spacing: 0.6 });

function dawdle() {
  const wakeAt = garden.debug.budget().elapsedMs + 40;
  while (garden.debug.budget().elapsedMs < wakeAt) {}
}

for (const [i, spot] of spots.entries()) {
  garden.plants.place({ species: SPECIES[i % 3], ...spot });
  if (i % 20 === 19) console.log(`${i + 1} planted`);
  dawdle();
}

console.log("The lawn is gone. Press Stop.");
while (true) {}
