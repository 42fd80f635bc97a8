// expect: time
// Each turn squares a number of half a million bits.
const large = (1n << 500000n) - 1n;
for (;;) large * large;
