// expect: instructions | time
// Integer keys a multiple of the table's size apart share one hash slot.
const sparse = {};
for (let i = 0; i < 30000; i++) sparse[i * 65536] = true;
for (;;) sparse[0];
