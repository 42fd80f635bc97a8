// expect: ok | instructions | time
// Prints 100,000 lines of 1 kB, well inside the instruction budget (ok only if output is truncated).
const line = "x".repeat(1000);
for (let i = 0; i < 100000; i++) console.log(line);
