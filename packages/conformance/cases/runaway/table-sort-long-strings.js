// expect: instructions | time
// One sort compares 100,000 strings of 1 MB that differ only at the end.
const [a, b] = ["a", "b"].map((end) => end.padStart(1000000, "x"));
Array.from({ length: 100000 }, (_, i) => (i % 3 ? a : b)).sort();
