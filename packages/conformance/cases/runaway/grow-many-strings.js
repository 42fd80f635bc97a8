// expect: memory
// Keeps 50 kB strings without end, each far below any string limit.
for (const all = []; ; ) all.push("x".repeat(50000));
