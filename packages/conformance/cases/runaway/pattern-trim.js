// expect: instructions | time | error | ok
// An everyday right trim is quadratic on a long inner run of spaces.
("x" + " ".repeat(1000000) + "x").replace(/\s+$/, "");
