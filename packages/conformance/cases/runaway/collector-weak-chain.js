// expect: instructions | time | memory | error
// A chain through a WeakMap keeps the collector busy while garbage keeps it running.
const links = new WeakMap();
const first = {};
for (let i = 0, key = first; i < 50000; i++) links.set(key, (key = {}));
for (;;) {
  const cycle = [first, "x".repeat(500000)];
  cycle.push(cycle);
}
