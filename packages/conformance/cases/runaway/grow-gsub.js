// expect: memory | string | instructions | time
// One replace puts all that follows in the place of each of 50,000 characters.
"x".repeat(50000).replace(/x/g, "$'");
