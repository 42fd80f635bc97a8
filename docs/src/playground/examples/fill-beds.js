// Fills each empty bed in rings: the lowest plants at the edge, the tallest in the middle.
const FROM_THE_EDGE = ["Lavandula angustifolia", "Rudbeckia fulgida", "Echinacea purpurea"];
const SPACING = 0.55;

for (const bed of garden.find.byType("bed")) {
  if (garden.find.within(bed, "plant").length > 0) continue;
  let placed = 0;
  // A negative offset runs inside the outline. Step inwards until no ring is left.
  for (let ring = 0; ; ring++) {
    const offset = -(ring + 0.6) * SPACING;
    const spots = garden.layout.along(bed, { spacing: SPACING, offset });
    if (spots.length === 0) break;
    const species = FROM_THE_EDGE[ring] ?? FROM_THE_EDGE.at(-1);
    for (const spot of spots) {
      if (garden.find.near(spot, SPACING * 0.7, "plant").length > 0) continue;
      garden.plants.place({ species, ...spot });
      placed++;
    }
  }
  output.print(`${bed.name}: ${placed} plants in ${garden.measure.area(bed).toFixed(1)} m²`);
}
