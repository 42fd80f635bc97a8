/** Six-field records, as a host would hand a script its data. */
export function plantRecords(count: number): object[] {
  return Array.from({ length: count }, (_, id) => ({
    id,
    species: `species ${id % 40}`,
    x: id + 0.5,
    y: id / 3 + 0.1,
    spread: 1 + (id % 3),
    planted: id % 2 === 0,
  }));
}
