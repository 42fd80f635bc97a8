// expect: instructions | time
// Each turn fills and copies a 6 MB buffer.
const bytes = new Uint8Array(6000000);
for (;;) bytes.fill(1).slice();
