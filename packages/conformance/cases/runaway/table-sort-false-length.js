// expect: instructions | time | error
// Sorts four billion holes, so no script code runs.
new Array(2 ** 32 - 1).sort();
