// expect: instructions | time | memory | string | error
// Joins four billion holes with nothing between them.
new Array(2 ** 32 - 1).join("");
