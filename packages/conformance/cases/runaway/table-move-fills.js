// expect: memory | instructions | time
// One fill gives an array a billion items.
new Array(1e9).fill(0);
