// expect: error | memory | instructions | time
// Returns 100,000 references to one 1 MB string, which is 100 GB as a copy.
return Array(100000).fill("x".repeat(1000000));
