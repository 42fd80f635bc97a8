// Plants a low hedge on both sides of a path, wherever there is room for it.
const SPECIES = "Buxus sempervirens";
const SPACING = 0.45;
const TAKEN = new Set(["path", "patio", "pond", "structure", "light", "plant"]);

const path = garden.find.byId("main-path");
const hasRoom = (spot) => !garden.find.near(spot, SPACING / 2).some(({ type }) => TAKEN.has(type));

let planted = 0;
for (const side of [1, -1]) {
  const offset = side * (path.width / 2 + 0.3);
  for (const spot of garden.layout.along(path, { spacing: SPACING, offset })) {
    if (!hasRoom(spot)) continue;
    garden.plants.place({ species: SPECIES, ...spot });
    planted++;
  }
}

const metres = garden.measure.length(path).toFixed(1);
output.print(`Planted ${planted} ${SPECIES} along ${metres} m of path.`);
