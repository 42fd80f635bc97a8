// expect: memory | instructions | time
// Frees all but a few blocks of each size, so that a careless allocator keeps every page.
const pins = [];
for (let size = 1000; ; size *= 2) {
  const blocks = [];
  for (let total = 0; total < 12000000; total += size) {
    blocks.push(new ArrayBuffer(size));
    if (total % 512000 === 0) pins.push(new ArrayBuffer(size));
  }
}
