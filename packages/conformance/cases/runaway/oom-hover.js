// expect: memory | instructions | time
// Stays just under the memory limit while making cycles, so that collections never rest.
const live = Array.from({ length: 60000 }, () => ({}));
const ballast = new ArrayBuffer(11000000);
for (;;) {
  const cycle = [live, ballast, "x".repeat(200000)];
  cycle.push(cycle);
}
