// expect: error | memory | instructions | time
// Compiles a pattern that nests 100,000 groups.
new RegExp("(?:".repeat(100000) + ")".repeat(100000));
