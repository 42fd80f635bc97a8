// expect: time
// Each turn writes a million bits in decimal.
const large = (1n << 1000000n) - 1n;
for (;;) large.toString();
